import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { contracts } from '#contracts/index.ts';
import { networkTo } from '#sandbox/demo/network.ts';
import { Grid, type GridAvatar } from '#sandbox/grid/grid.ts';
import { systemClock } from '#server/platform/clock.ts';
import { loadConfig } from '#server/platform/config.ts';
import { packagePath } from '#server/platform/package-root.ts';
import { checkScreen } from './support/checks.ts';
import { createDeskProcess } from './support/demo.ts';
import { expect, test } from './support/test.ts';
import { PASSWORD } from './support/world.ts';

const scriptOn = (page: Page, name: RegExp) => page.getByRole('textbox', { name }).inputValue();

async function messageTo(avatar: GridAvatar, matching: RegExp) {
  const find = () => avatar.inbox.findLast(({ text }) => matching.test(text));
  await expect.poll(find, { timeout: 30_000 }).toBeTruthy();
  return find()!;
}

test('an empty live desk goes from its setup link to an answered ticket', async ({ open }) => {
  const desk = await createDeskProcess((url) => ({ PUBLIC_URL: url }));
  const env = { PUBLIC_URL: desk.url, PORT: new URL(desk.url).port, DATA_DIR: desk.dataDir };
  const leaving = new AbortController();
  const faults: string[] = [];
  const network = networkTo(loadConfig(env), leaving.signal);
  const grid = new Grid({ clock: systemClock, network, onFault: (fault) => faults.push(fault) });
  const [host, shopper] = [grid.addAvatar('Host Tester'), grid.addAvatar('Shopper Tester')];

  try {
    const printed = /http\S+\/setup\?code=\w+/.exec(await desk.start())![0];
    const page = await open(null, printed);
    await expect(page.getByRole('heading', { name: 'Build the relay' })).toBeVisible();

    await test.step('logging in too early points to the setup link', async () => {
      const answer = await page.request.post(`${desk.url}/api/send-code`, {
        data: { avatarName: host.name },
      });
      expect(await answer.json()).toMatchObject({
        code: 'relay_offline',
        error: expect.stringContaining('setup link'),
      });
    });

    await test.step('operator-link reaches the running desk, and replaces the first link', async () => {
      const command = [packagePath('dist/server/main.js'), 'operator-link'];
      const { stdout } = await promisify(execFile)(process.execPath, command, { env, cwd: desk.dataDir });
      await expect(page.getByText('This setup link was used, replaced')).toBeVisible();
      await page.goto(stdout.trim());
    });

    await test.step("the relay's owner becomes the operator", async () => {
      const [relayScript, sender] = [await scriptOn(page, /Relay/), await scriptOn(page, /Sender/)];
      expect(page.url()).not.toContain('code=');
      await checkScreen(page, 'setup');
      const relay = grid.rez({ name: 'Object', owner: host.uuid });
      for (const copy of ['', ' 1', ' 2', ' 3']) relay.saveScript(`New Script${copy}`, sender);
      relay.saveScript('New Script 4', relayScript);
      await expect(page.getByRole('heading', { name: 'Host Tester is now the operator' })).toBeVisible();
      await page.getByRole('link', { name: 'Log in and continue' }).click();
      await expect(page.getByLabel('Avatar name')).toHaveValue(host.name);
      await page.getByRole('button', { name: 'Send code' }).click();
      await page.getByLabel('Access code').fill(/\d{6}/.exec((await messageTo(host, /code is/)).text)![0]);
      await page.getByRole('button', { name: 'Verify code' }).click();
      await page.getByLabel('New password').fill(PASSWORD);
      await page.getByLabel('Confirm password').fill(PASSWORD);
      await page.getByRole('button', { name: 'Set Password' }).click();
    });

    await test.step('the terminal pairs from the console', async () => {
      await page.getByRole('button', { name: 'Pair a terminal' }).click();
      grid
        .rez({ name: 'Object', owner: host.uuid })
        .saveScript('New Script', await scriptOn(page, /Terminal/));
      await expect(page.getByRole('button', { name: 'Pair another terminal' })).toBeVisible();
      await expect(page.getByRole('region', { name: 'Paired objects' })).toContainText('Payment terminal');
      await checkScreen(page, 'operator-objects');
    });

    await test.step('nothing is on sale until the plans are confirmed', async () => {
      const onSale = async () =>
        (await (await page.request.get(`${desk.url}/api/subscriptions/plans`)).json()).plans;
      await page.getByRole('link', { name: 'Open the plans' }).click();
      expect(await onSale()).toEqual([]);
      await page.getByRole('button', { name: 'Confirm the plans' }).click();
      await page.getByRole('button', { name: 'Start selling' }).click();
      await expect(page.getByRole('region', { name: 'Notices' })).toHaveCount(0);
      expect(await onSale()).toHaveLength(3);
    });

    await test.step('a kiosk from the setup guide brings a ticket, and its answer arrives', async () => {
      await page.goto(`${desk.url}/dashboard?showCreateBrand=true`);
      await page.getByLabel('Brand name').fill('Sample Cobbler');
      await page.getByRole('button', { name: 'Create Brand' }).click();
      await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Setup guide' }).click();
      await page.getByRole('button', { name: 'Get the kiosk script' }).click();
      await expect(page.getByRole('button', { name: 'Get Setup Package' })).toHaveCount(0);
      const kiosk = grid.rez({ name: 'Object', owner: host.uuid });
      kiosk.saveScript('New Script', await scriptOn(page, /Kiosk/));
      await expect.poll(() => kiosk.hoverText).toContain('Sample Cobbler');
      kiosk.touch(shopper);

      const portal = await open(null, (await messageTo(shopper, /support link/)).url!);
      await portal.getByLabel('Subject').fill('My first ticket');
      await portal.getByLabel('Description').fill('Is this thing on?');
      await portal.getByRole('button', { name: 'Submit Ticket' }).click();
      await page.goto((await messageTo(host, /New ticket/)).url!);
      await page.getByRole('textbox', { name: 'Reply' }).fill('Loud and clear.');
      await page.getByRole('button', { name: 'Send Reply' }).click();
      await portal.goto((await messageTo(shopper, /Loud and clear/)).url!);
      await expect(portal.getByRole('list', { name: 'Conversation' })).toContainText('Loud and clear.');
    });

    for (const key of Object.keys(contracts).filter((route) => route.includes('/sandbox/'))) {
      const [method, path] = key.split(' ');
      expect((await fetch(`${desk.url}/api${path}`, { method })).status, key).toBe(404);
    }
    expect(faults).toEqual([]);
  } finally {
    for (const object of grid.objects) grid.remove(object);
    leaving.abort();
    await desk.remove();
  }
});

test('the operator edits a plan, adjusts a balance and grants VIP, and each act is logged', async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const page = await open(null, '/login?returnUrl=/operator');
  await page.getByRole('button', { name: /Odette Sample/ }).click();
  const tab = (name: string) =>
    page.getByRole('navigation', { name: 'Console' }).getByRole('link', { name }).click();

  await tab('Brands');
  await page.getByRole('searchbox').fill(brand.owner.name);
  await page
    .getByRole('listitem')
    .filter({ hasText: brand.owner.name })
    .getByRole('button', { name: 'Grant VIP' })
    .click();
  await page.getByRole('dialog').getByRole('button', { name: 'Grant VIP' }).click();
  await expect(page.getByRole('button', { name: 'End VIP' })).toBeVisible();
  await checkScreen(page, 'operator-brands');

  await tab('Plans');
  await page.getByRole('button', { name: 'Edit Enterprise' }).click();
  await page.getByLabel('Description').fill('For a sample empire');
  await checkScreen(page, 'operator-plan');
  await page.getByRole('button', { name: 'Save plan' }).click();

  await tab('Ledger');
  await page.getByLabel('Avatar or brand').fill(`#${brand.id}`);
  await page.getByRole('button', { name: 'Look up' }).click();
  await page.getByLabel('Change in L$').fill('75');
  await page.getByLabel('Reason').fill('A sample goodwill gesture');
  await page.getByRole('button', { name: 'Adjust balance' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Adjust' }).click();
  await expect(page.getByText('Adjustment: A sample goodwill gesture')).toBeVisible();
  await checkScreen(page, 'operator-ledger');

  await tab('Site');
  await page.getByLabel('Contact').fill('Odette Sample, in-world');
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByText('Site contact: Odette Sample, in-world')).toBeVisible();
  await checkScreen(page, 'operator-site');

  await tab('Backups');
  await page.getByRole('button', { name: 'Back up now' }).click();
  await expect(page.getByRole('region', { name: 'Backups' }).getByRole('listitem')).toContainText([
    'On demand',
  ]);
  await checkScreen(page, 'operator-backups');

  await tab('Log');
  await expect(page.getByRole('main').getByRole('listitem')).toContainText([
    /Started a backup/,
    /public pages/,
    /Gave L\$75/,
    /Enterprise/,
    /Granted VIP/,
  ]);

  // Later tests share this demo, and its contact would stand in their footers.
  await tab('Site');
  await page.getByLabel('Contact').clear();
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByText('Site contact:')).toBeHidden();
});

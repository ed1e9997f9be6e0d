import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { checkScreen, imageFile } from './support/checks.ts';

import { confirmPrompt } from './support/prompts.ts';
import { sampleOwner } from './support/sample-store.ts';
import { expect, newDemo, test } from './support/test.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const notices = (page: Page) => page.getByRole('region', { name: 'Notices' });

// The month renames the site, publishes terms and moves the clock, so it has a demo of its own.
const month = test.extend({ demoUrl: newDemo() });

month("an operator's month", async ({ open, world, demoUrl }) => {
  month.slow();
  const operator = await open(await sampleOwner(world), '/operator');
  const openTab = (name: string) =>
    operator.getByRole('navigation', { name: 'Console' }).getByRole('link', { name }).click();
  const skip = (minutes: number) => world.call('POST', '/sandbox/clock', { advance_seconds: minutes * 60 });
  const copy = await world.brand('Fernho11ow Atelier', { plan: null });
  const merchant = await open(copy.owner, copy.desk);
  const visitor = await open(null, copy.portal, { width: 780 });

  await test.step('the site gets its name, logo and guarantee', async () => {
    await openTab('Site');
    await operator.getByLabel('Site name').fill('Sample Desk');
    await operator.getByLabel('Guarantee').fill('Sample promise');
    await operator.locator('input[type=file]').setInputFiles(await imageFile('logo.png', 200, 200));
    await expect(button(operator, 'Remove logo')).toBeVisible();
    await button(operator, 'Save Changes').click();
    await expect(operator).toHaveTitle(/Sample Desk$/);
    await checkScreen(operator, 'month-site');
    const { name } = copy.owner;
    await world.messageAfter(copy.owner, /Your Sample Desk code/, () =>
      world.call('POST', '/send-code', { avatarName: name }),
    );
    const html = await (await visitor.request.get('/login')).text();
    expect(html).toContain('<link rel="icon" href="/api/site/logo');
    expect(html).not.toContain('Rezdesk');

    await merchant.goto(`${copy.desk}/setup-guide`);
    await button(merchant, 'Subscribe to Plan').click();
    await expect(merchant.getByRole('dialog')).toContainText('Sample promise');
    await expect(merchant.getByRole('dialog')).not.toContainText('Sample claim');
  });

  const steady = await world.brand('Sample Hatter');
  const hatter = await open(steady.owner, `${steady.desk}/subscription`, { width: 780 });

  await test.step('a price rises, and the merchant is told', async () => {
    await steady.owner.call('PUT', `/subscriptions/${steady.id}/settings`, { auto_renewal_enabled: true });
    await openTab('Plans');
    await button(
      operator,
      `Edit ${(await steady.owner.call('GET', `/subscriptions/${steady.id}`)).tier_name}`,
    ).click();
    await operator.getByLabel('L$ a month').fill('900');
    await world.messageAfter(steady.owner, /has risen from L\$\d+ to L\$10,800 for 1 year/, () =>
      button(operator, 'Save plan').click(),
    );
    await operator.getByLabel('Trial days').fill('30');
    await operator.getByLabel('% off 1 year').fill('95');
    await operator.getByLabel('pay buttons').fill('900, 2,700');
    await button(operator, 'Save terms').click();
    await expect(operator.getByText('Enter a whole number from 0 to 90')).toBeVisible();
    await operator.reload();
    await operator.getByLabel('% off 1 year').fill('10');
    await button(operator, 'Save terms').click();
    await expect(
      operator.getByText(/a trial of 30 days.*pay buttons of L\$900, L\$2,700/).first(),
    ).toBeVisible();
    // A year ahead, when this one renews, the notice has long run.
    await expect(hatter.getByText('On, L$9,720 for 1 year')).toBeVisible();
  });

  await test.step('an announcement waits for its time, and comes by banner and IM', async () => {
    await openTab('Announcements');
    await button(operator, 'New announcement').click();
    await operator
      .getByRole('textbox', { name: 'Message' })
      .fill('Sample <b>downtime</b> on Sunday, for an hour.');
    const soon = new Date(Date.now() + 5 * 60_000);
    await operator.getByLabel('Starts').fill(soon.toLocaleString('sv').slice(0, 16).replace(' ', 'T'));
    await operator.getByLabel('Also IM').check();
    await checkScreen(operator, 'month-announce');
    await button(operator, 'Schedule').click();
    await expect(operator.getByText('With IMs')).toBeVisible();
    await expect(notices(hatter)).toHaveCount(0);
    await world.messageAfter(steady.owner, /Sample Desk: Sample <b>downtime/, () => skip(6));
    await expect(notices(hatter)).toContainText('Sample <b>downtime</b>');
    await checkScreen(operator, 'month-announcements');
    await button(hatter, 'Dismiss').click();
    await hatter.reload();
    await expect(hatter.getByText('Auto-renewal', { exact: true })).toBeVisible();
    await expect(notices(hatter)).toHaveCount(0);
    await button(operator, 'Withdraw').click();
    await confirmPrompt(operator);
    await expect(notices(merchant)).toHaveCount(0);
  });

  await test.step('a wrong purchase is found, reversed and repaid, and the takings follow', async () => {
    async function correct(action: string, fields: Record<string, string>, told: RegExp) {
      await button(operator, action).click();
      const dialog = operator.getByRole('dialog');
      for (const [label, text] of Object.entries({ ...fields, Reason: 'A sample mistake' }))
        await dialog.getByLabel(label).fill(text);
      await world.messageAfter(steady.owner, told, () =>
        dialog.getByRole('button', { name: action }).click(),
      );
    }
    await openTab('Payments');
    await operator.getByRole('searchbox').fill('hatter');
    const payments = operator.getByRole('list', { name: 'Payments' });
    await expect(payments.getByRole('listitem')).toHaveCount(1);
    const [download] = await Promise.all([
      operator.waitForEvent('download'),
      button(operator, 'CSV').click(),
    ]);
    expect((await readFile(await download.path(), 'utf8')).trim().split('\n')).toEqual([
      expect.stringContaining('amount_l'),
      expect.stringContaining('Sample Hatter'),
    ]);
    await payments.getByRole('link', { name: 'Sample Hatter' }).click();
    await correct('Reverse', {}, /reversed the purchase/);
    await expect(hatter.getByText('Reversed', { exact: true })).toBeVisible();
    await correct('Grant days', { Days: '3' }, /3 free days/);
    await operator.getByRole('link', { name: 'Adjust or repay' }).click();
    await correct('Record a repayment', { Amount: '2' }, /repayment of L\$2/);

    await openTab('Overview');
    const { sales_l } = await (await sampleOwner(world)).get('/operator/overview');
    const totals = operator.getByRole('region', { name: 'Since the desk began' });
    await expect(totals).toContainText(`All salesL$${sales_l}`);
    await expect(totals).toContainText('L$2 repaid');
    await expect(operator.getByRole('region', { name: 'About to end' })).toContainText('Fernho11ow');
    await checkScreen(operator, 'month-overview');
  });

  await test.step('terms are published, linked and accepted', async () => {
    await openTab('Legal');
    await operator
      .getByRole('region', { name: 'Terms of service' })
      .getByRole('button', { name: 'Write' })
      .click();
    await operator.getByLabel('Text').fill('# Sample heading\nSample <b>words</b>.');
    await checkScreen(operator, 'month-terms-editor');
    await button(operator, 'Publish').click();
    await expect(operator.getByRole('link', { name: 'Version 1' })).toBeVisible();
    await visitor.reload();
    await visitor.getByRole('contentinfo').getByRole('link', { name: 'Terms' }).click();
    await expect(visitor.getByRole('article')).toContainText('Sample <b>words</b>.');
    await checkScreen(visitor, 'month-terms');

    await merchant.goto(`${copy.desk}/tickets`);
    await expect(notices(merchant)).toContainText('terms of service');
    await checkScreen(merchant, 'month-accept');
    await button(merchant, 'I accept').click();
    await expect(notices(merchant)).toHaveCount(0);
    await operator.reload();
    await expect(operator.getByRole('region', { name: 'Acceptances' })).toContainText(copy.owner.name);
    await checkScreen(operator, 'month-legal');
  });

  await test.step('a copied store is reported, suspended and its owner banned', async () => {
    const stranger = await world.avatar('Stranger');
    await copy.owner.call('POST', `${copy.api}/tickets`, {
      customer_uuid: stranger.uuid,
      subject: 'Advert',
      description: 'Sample',
    });
    await visitor.goto(copy.portal);
    await button(visitor, 'Report this store').click();
    await visitor.getByRole('dialog').getByLabel('Message').fill('It sent me an advert.');
    await checkScreen(visitor, 'month-report');
    await button(visitor, 'Send report').click();
    await expect(visitor.getByText('Your report was sent')).toBeVisible();

    await openTab('Brands');
    await expect(operator.getByText('Its name looks like Fernhollow Atelier')).toBeVisible();
    await openTab('Safety');
    await expect(operator.getByRole('region', { name: 'IM use' })).toContainText('1 of 10 strangers');
    await operator.getByRole('region', { name: 'Reports' }).getByRole('button', { name: 'Suspend' }).click();
    await operator.getByLabel('Reason').fill('Adverts to strangers');
    await operator.getByRole('dialog').getByRole('button', { name: 'Suspend' }).click();
    await expect(notices(merchant)).toContainText('Adverts to strangers');
    await visitor.reload();
    await expect(visitor.getByText('not available at the moment')).toBeVisible();

    await button(operator, 'Ban an avatar').click();
    await operator.getByLabel('Avatar name or UUID').fill(copy.owner.name);
    await operator.getByLabel('Reason').fill('Copied a store');
    await button(operator, 'Ban').click();
    await expect(merchant).toHaveURL(/returnUrl/);
    await checkScreen(operator, 'month-safety');
    await button(operator, 'Lift ban').click();
    await confirmPrompt(operator);
    await expect(operator.getByText('Nobody is banned')).toBeVisible();
  });

  await test.step('the relay goes, and the operator sees that inside a brand', async () => {
    const service = async () => (await fetch(`${demoUrl}/healthz/service`)).status;
    await openTab('Objects');
    await button(operator, 'Add Discord or a webhook').click();
    await operator.getByLabel('Webhook address').fill('no address');
    await button(operator, 'Save').click();
    await expect(operator.getByText('must start with https://')).toBeVisible();
    await checkScreen(operator, 'month-alert-address');
    await operator.goto('/dashboard/brands/1/tickets');
    await world.call('POST', '/sandbox/relay', { running: false });
    await skip(5);
    await expect(notices(operator)).toContainText('The relay has gone quiet');
    await expect(notices(operator).getByRole('alert')).toHaveCount(1);
    expect(await service()).toBe(503);
    await checkScreen(operator, 'month-outage');
    await world.call('POST', '/sandbox/relay', { running: true });
    await expect.poll(service).toBe(200);
    await skip(1);
    await expect(notices(operator)).toHaveCount(0);
  });

  const heir = await world.signUp('Heir');

  await test.step('an owner has lost their avatar, and gets notice of a transfer', async () => {
    await operator.goto(`/operator?tab=brands&merchant=${steady.owner.id}`);
    await button(operator, 'Transfer').click();
    await operator.getByLabel("New owner's avatar").fill(heir.name);
    await operator.getByLabel('Reason').fill('A sample lost avatar');
    await button(operator, 'Give notice').click();
    await expect(notices(hatter)).toContainText(heir.name);
  });

  await test.step('every act is in the log', async () => {
    await operator.goto('/operator?tab=log');
    for (const deed of [
      "Changed the site's logo",
      'Changed the terms of sale',
      'Scheduled an announcement',
      'Reversed 1 year',
      'Granted 3 days',
      'Recorded a repayment',
      'Published version 1',
      'Suspended Fernho11ow',
      'Banned Owner',
      'Lifted the ban',
      'A sample lost avatar',
    ])
      await expect(operator.getByRole('main')).toContainText(deed);
  });

  // Last, as it outlasts everyone's session.
  await test.step('a week later, the brand changes hands', async () => {
    await world.messageAfter(heir, /transferred Sample Hatter/, () => skip(7 * 24 * 60 + 1));
  });
});

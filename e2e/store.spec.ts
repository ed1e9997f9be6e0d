import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { unzip } from '#server/integrations/exports/testing/unzip.ts';
import { checkScreen } from './support/checks.ts';
import { sampleOwner } from './support/sample-store.ts';
import { expect, test } from './support/test.ts';

const SAMPLE_BRAND = '/dashboard/brands/1';

async function download(page: Page, button: Locator) {
  const [file] = await Promise.all([page.waitForEvent('download'), button.click()]);
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Done:');
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

test("the sample store's insights, exports and delivery log", async ({ world, open }) => {
  const owner = await sampleOwner(world);
  const page = await open(owner, `${SAMPLE_BRAND}/insights`);
  await expect(page.locator('canvas')).toHaveCount(4);
  await page.getByRole('button', { name: '7 days' }).click();
  const volume = page.getByRole('region', { name: 'Volume' });
  await volume.getByRole('button', { name: 'Show as a table' }).click();
  const tz = await page.evaluate(() => Intl.DateTimeFormat().resolvedOptions().timeZone);
  const { by_day } = await owner.get(`/brands/1/insights?days=7&tz=${tz}`);
  await expect(volume.getByRole('cell')).toHaveText(
    by_day.reverse().flatMap((day: any) => [`${day.created}`, `${day.resolved}`]),
  );

  const byTag = page.getByRole('region', { name: 'By tag' });
  await expect(byTag.getByRole('rowheader')).not.toHaveCount(0);
  await byTag.scrollIntoViewIfNeeded();
  await checkScreen(page, 'insights-tables');

  await page.goto(`${SAMPLE_BRAND}/tickets?priority=high`);
  const csv = await download(page, page.getByRole('button', { name: 'Export this list as CSV' }));
  const { total } = await owner.get('/brands/1/tickets?priority=high');
  expect(csv.name).toMatch(/^Fernhollow Atelier tickets .*\.csv$/);
  expect(csv.bytes.toString().split('\r\n')).toHaveLength(total + 2);

  await page.goto(`${SAMPLE_BRAND}/settings?tab=ownership`);
  const archive = await unzip(
    (await download(page, page.getByRole('button', { name: 'Export Brand' }))).bytes,
  );
  expect(archive.table('brand')).toMatchObject([{ name: 'Fernhollow Atelier' }]);
  await checkScreen(page, 'export');
  await page.getByRole('button', { name: 'Done' }).click();

  await page.getByRole('link', { name: 'Integrations' }).click();
  await expect(page.getByText('Off', { exact: true })).toHaveCount(2);
  await checkScreen(page, 'integrations');
  await page.getByRole('button', { name: 'Log', exact: true }).first().click();
  await expect(page.getByRole('dialog')).toContainText('HTTP 503 · 7 attempts');
  await checkScreen(page, 'delivery-log');
});

test('an owner adds a webhook and a key, and finds both in the audit log', async ({ world, open }) => {
  // The brand gets no ticket, and the test button's call is answered here, so the desk sends nothing.
  const brand = await world.brand(undefined, { plan: null });
  const page = await open(brand.owner, `${brand.desk}/integrations`);
  await page.route('**/webhooks/*/test', (route) => route.fulfill({ status: 201, json: {} }));
  const dialog = page.getByRole('dialog');

  await page.getByRole('button', { name: 'Add Webhook' }).click();
  await dialog.getByLabel('Name').fill('Vendor');
  await dialog.getByLabel('Address').fill('https://hooks.example.com/hidden');
  await dialog.getByLabel('New rating').check();
  await dialog.getByRole('button', { name: 'Save Webhook' }).click();
  await expect(dialog.getByRole('alert')).toContainText('That is not a Discord webhook');
  await checkScreen(page, 'webhook-dialog');
  await dialog.getByRole('button', { name: 'Signed webhook' }).click();
  await dialog.getByRole('button', { name: 'Save Webhook' }).click();
  await expect(dialog.getByRole('status')).toHaveText(/^whsec_/);
  await checkScreen(page, 'webhook-secret');
  await dialog.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByText('New ticket, Customer reply, New rating')).toBeVisible();
  await page.getByRole('button', { name: 'Test', exact: true }).click();
  await expect(dialog).toContainText('Delivery log');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Options for Vendor' }).click();
  await page.getByRole('menuitem', { name: 'Switch off' }).click();
  await expect(page.getByRole('button', { name: 'Test', exact: true })).toBeDisabled();

  await page.getByRole('button', { name: 'Create Key' }).click();
  await dialog.getByLabel('Name').fill('Script');
  await page.keyboard.press('Enter');
  const key = await dialog.getByRole('status').innerText();
  await checkScreen(page, 'api-key');
  await dialog.getByRole('button', { name: 'Done' }).click();
  const statusWithKey = async () =>
    (
      await page.request.get(`/api${brand.api}/tickets`, { headers: { authorization: `Bearer ${key}` } })
    ).status();
  expect(await statusWithKey()).toBe(200);
  await page.getByRole('button', { name: 'Revoke Script' }).click();
  await page.getByRole('button', { name: 'Revoke', exact: true }).click();
  await expect.poll(statusWithKey).toBe(401);

  await page.goto(`${brand.desk}/audit-log?area=integrations`);
  await expect(page.getByRole('main').getByRole('listitem')).toHaveText([
    /^Revoked the API key “Script”/,
    /^Created the API key/,
    /Sending: from On to Off/,
    /^Added the webhook “Vendor”, to hooks.example.com/,
  ]);
  await expect(page.getByRole('link', { name: 'Settings', exact: true })).toHaveAttribute(
    'aria-current',
    'page',
  );
  await checkScreen(page, 'audit-log');
});

test('anyone can search the API reference', async ({ world, open }) => {
  const page = await open(null, '/developers');
  const { paths } = await world.call('GET', '/openapi.json');
  await expect(page.locator('details')).toHaveCount(Object.values<object>(paths).flatMap(Object.keys).length);
  await page.getByRole('searchbox').fill('patch tickets');
  await page.getByLabel('Only those that take an API key').check();
  await expect(page.getByText('customer-tickets')).toHaveCount(0);
  await page.getByText('/quick-update').click();
  await expect(page.locator('details[open]')).toContainText('priority "low" | "medium" | "high"');
  await checkScreen(page, 'api-reference');
});

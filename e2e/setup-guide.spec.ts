import { checkScreen } from './support/checks.ts';
import { expect, test } from './support/test.ts';

test('each step of the setup guide works, and ticks', async ({ world, open }) => {
  const brand = await world.brand('Sample Milliner', { plan: null });
  const page = await open(brand.owner, `${brand.desk}/setup-guide`);
  const sandbox = await open(brand.owner, `/sandbox?avatar=${brand.owner.uuid}`);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const expectTick = (step: string) =>
    expect(page.getByText(new RegExp(`^${step}.*\\(done\\)`))).toBeVisible();
  const object = (name: string) =>
    sandbox.getByRole('listitem').filter({ hasText: `Sample Milliner ${name}` });
  await expectTick('Configure the HUD secret');
  await expect(page.getByText('(done)')).toHaveCount(2);

  await world.messageAfter(brand.owner, /Rezdesk Setup Package/, () => button('Get Setup Package').click());

  await world.call('POST', `/sandbox/kiosks/${brand.kioskId}/notecards`, {
    name: 'sample status_change',
    text: 'Hi',
  });
  await object('kiosk').getByRole('button', { name: 'Add a notecard' }).click();
  await sandbox.getByLabel('Text').fill('Thank you for writing.');
  await sandbox.getByRole('button', { name: 'Put it in' }).click();
  await object('kiosk').getByRole('button', { name: 'Wear its HUD' }).click();
  await world.messageAfter(brand.owner, /customer-short/, () =>
    object('customer HUD').getByRole('button', { name: 'Touch' }).click(),
  );
  await expectTick('Wear it and touch it');
  await checkScreen(sandbox, 'sandbox-kit');

  await expectTick('Rename system notecards');
  await expect(async () => {
    await button('Retrieve notecards from SL').click();
    await expect(page.getByText('Retrieved 1 notecard.')).toBeVisible({ timeout: 1000 });
  }).toPass();
  await expect(page.getByText('sample status_change: Its name is not a template type.')).toBeVisible();
  await expectTick('Retrieve notecards');

  await world.payTerminal(brand.owner, 500);
  await expectTick('Top up your balance');
  await button('Transfer Funds').click();
  await page.locator('[name=amount_l]').fill('500');
  await page.keyboard.press('Enter');
  await expectTick('Transfer to the brand balance');
  await button('Subscribe to Plan').click();
  await expect(page.getByRole('dialog', { name: 'Choose Subscription Plan' })).toBeVisible();
  await page.keyboard.press('Escape');
  await button('Get the customer HUD script').click();
  await expect(page.getByLabel('Rezdesk Customer HUD script')).toHaveValue(
    new RegExp(`BRAND = "${brand.id}"`),
  );
  await checkScreen(page, 'setup-guide');

  await button('Open a test ticket').click();
  await expect(page.getByRole('heading', { name: 'Test ticket' })).toBeVisible();
  await page.goBack();
  await expectTick('Try a ticket');

  await button('Revoke').click();
  await page
    .getByRole('dialog')
    .or(page.getByRole('alertdialog'))
    .getByRole('button', { name: 'Revoke' })
    .click();
  await expect(page.getByRole('heading', { name: 'Your kiosks' })).toBeHidden();
});

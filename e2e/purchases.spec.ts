import { createHash } from 'node:crypto';
import { checkScreen } from './support/checks.ts';
import { expect, test } from './support/test.ts';

test('a customer picks a purchase, and the team sees it, corrects it and warns of its fault', async ({
  world,
  open,
}) => {
  const brand = await world.brand();
  const customer = await world.customer(brand);
  const sell = (external_id: string, product_name: string) =>
    brand.owner.call('POST', `${brand.api}/sales`, {
      external_id,
      product_name,
      price_l: 349,
      payer_uuid: customer.uuid,
      payer_name: customer.name,
    });
  await sell('A-1', 'Sample Gown');
  await sell('A-2', 'Sample Gown (boxed)');
  await sell('A-3', 'Sample Hat');
  await brand.owner.call('PUT', `${brand.api}/form-fields`, { form_fields: { order_id: 'required' } });

  const desk = await open(brand.owner, `${brand.desk}/store`);
  await desk.getByLabel('Select Sample Gown', { exact: true }).check();
  await desk.getByLabel('Select Sample Gown (boxed)').check();
  await desk.getByRole('button', { name: 'Merge' }).click();
  await checkScreen(desk, 'purchases-merge');
  await desk.getByRole('dialog').getByRole('button', { name: 'Merge' }).click();
  await expect(desk.getByText('2 sold for L$698')).toBeVisible();
  await desk.getByRole('button', { name: 'Edit Sample Gown' }).click();
  await desk.getByLabel('Known issue').fill('The hem clips. An update is coming.');
  await checkScreen(desk, 'purchases-product');
  await desk.getByRole('button', { name: 'Save Product' }).click();
  await expect(desk.getByRole('dialog')).toBeHidden();

  const portal = await open(customer, brand.portal, { width: 390 });
  await expect(portal.getByRole('region', { name: 'Known Issues' })).toContainText('The hem clips');
  await portal.getByLabel('Subject').fill('Paid twice');
  await portal.getByLabel('Description').fill('The vendor took my money twice.');
  await portal.getByRole('button', { name: 'Submit Ticket' }).click();
  await expect(portal.getByText('is required')).toBeVisible();
  await portal.getByLabel('Which purchase').selectOption({ index: 2 });
  await portal.reload();
  await expect(portal.getByText('We know of an issue')).toBeVisible();
  await checkScreen(portal, 'purchases-portal');
  await portal.getByRole('button', { name: 'Submit Ticket' }).click();
  const [, id] = /#(\d+)/.exec(await portal.getByText(/Ticket #\d+ submitted/).innerText())!;

  await desk.goto(`${brand.desk}/tickets/${id}`);
  const panel = desk.getByRole('region', { name: 'Purchases' });
  await expect(panel.getByRole('listitem').first()).toContainText(/Sample Gown.*Bought twice.*A-2/);
  await checkScreen(desk, 'purchases-ticket');
  await sell('A-4', 'Sample Hat DEMO');
  await expect(panel.getByText('Demo', { exact: true })).toBeVisible();
  await panel.getByRole('button', { name: 'Change' }).click();
  await desk.getByRole('option', { name: /^Sample Hat L\$/ }).click();
  await expect(panel).toContainText('This ticket is about Sample Hat.');

  await desk.goto(`${brand.desk}/insights`);
  await expect(desk.getByRole('row', { name: 'Sample Hat 1 1 100.0' })).toBeVisible();
});

test('a merchant connects the Marketplace, and sees a wrong salt and then a sale', async ({
  world,
  open,
}) => {
  const brand = await world.brand();
  const page = await open(brand.owner, `${brand.desk}/store?tab=sales`);
  const card = page.getByRole('region', { name: 'Marketplace' });
  await card.getByRole('button', { name: 'Connect' }).click();
  const address = await card.locator('code').innerText();
  const saveSalt = async (salt: string) => {
    await card.getByLabel(/salt/i).fill(salt);
    await card.getByRole('button', { name: 'Save Salt' }).click();
    await expect(card.getByLabel('New salt')).toBeEmpty();
  };
  const notify = (query: string) =>
    fetch(`${address}?${query}`, {
      headers: { 'X-ANS-Verify-Hash': createHash('sha1').update(`${query}pepper`).digest('hex') },
    });
  await saveSalt('peper');
  await notify('TransactionID=1&PayerName=Sample+Buyer&ItemName=Sample+Hat&PaymentGross=99');
  await notify('TransactionID=2&PayerName=Sample+Buyer&ItemName=Sample+Hat');
  await expect(card).toContainText('2 notices had a wrong hash');
  await saveSalt('pepper');
  await expect(card).toContainText('Its latest sale was Sample Hat.');
  await page.getByText('PaymentGross is not a price').click();
  await checkScreen(page, 'purchases-sources');
});

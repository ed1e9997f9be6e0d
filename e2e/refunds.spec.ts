import { checkScreen } from './support/checks.ts';
import { expect, test } from './support/test.ts';

test('a double purchase is refunded with approval, by a box that the owner rezzed', async ({
  world,
  open,
}) => {
  const brand = await world.brand();
  const [customer, manager] = [await world.customer(brand), await world.member(brand, 'manager')];
  for (const external_id of ['A-1', 'A-2'])
    await brand.owner.call('POST', `${brand.api}/sales`, {
      external_id,
      product_name: 'Sample Gown',
      price_l: 349,
      payer_uuid: customer.uuid,
      payer_name: customer.name,
    });
  const ticket = await customer.fileTicket('I paid twice');

  const store = await open(brand.owner, `${brand.desk}/store?tab=refunds`);
  await store.getByRole('button', { name: 'Add a refund box' }).click();
  await store.getByRole('button', { name: 'Get the script' }).click();
  const script = await store.getByLabel('Rezdesk Refund Box script').inputValue();
  await store.keyboard.press('Escape');
  const sandbox = await open(brand.owner, `/sandbox?avatar=${brand.owner.uuid}`);
  await sandbox.getByRole('button', { name: 'Rez a refund box' }).click();
  await sandbox.getByLabel('Script').fill(script);
  await sandbox.getByRole('button', { name: 'Rez and pair' }).click();
  await expect(store.getByText('L$5,000 of L$5,000 left today')).toBeVisible();

  const page = await open(manager, `${brand.desk}/tickets/${ticket.id}`);
  await expect(page.getByRole('region', { name: 'Purchases' })).toBeVisible();
  await page.keyboard.press('f');
  await expect(page.getByLabel('Amount in L$')).toHaveValue('349');
  await expect(page.getByLabel('Amount in L$')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText('asked for a refund of L$349')).toBeVisible();

  const approve = store
    .getByRole('region', { name: 'Waiting for approval' })
    .getByRole('button', { name: 'Approve' });
  await expect(approve).toBeVisible();
  await checkScreen(store, 'refunds-tab');
  await world.messageAfter(customer, /^L\$349/, () => approve.click());
  await expect(page.getByText(/refunded L\$349 .* Transaction/)).toBeVisible();
  await expect(page.getByRole('region', { name: 'Refunds' })).toContainText('Paid');
  await checkScreen(page, 'refunds-ticket');

  await page.keyboard.press('f');
  await expect(page.getByText('Nothing of this purchase is left to refund.')).toBeVisible();
  await checkScreen(page, 'refunds-dialog');

  await store.getByRole('button', { name: `Change the limit of ${manager.name}` }).click();
  await store.getByLabel('L$ in 24 hours').fill('500');
  await store.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(store.getByRole('region', { name: "Members' limits" })).toContainText('L$500');
});

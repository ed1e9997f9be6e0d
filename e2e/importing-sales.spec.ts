import { checkScreen } from './support/checks.ts';
import { expect, test } from './support/test.ts';

const FILE = [
  'Sample sales',
  'Date;Item;Price;Buyer;Recipient;State',
  '03/04/2024 14:05;Sample Café Dress;1.250;Sample Buyer;;Delivered',
  '04/04/2024 09:30;Sample Hat;300;Sample Buyer;Sample Friend;Delivered',
  '05/04/2024 10:00;Sample Hat;a lot;Sample Friend;;Delivered',
  '06/04/2024 11:00;Sample Hat;300;Sample Friend;;Failed',
].join('\r\n');

test('an owner answers what a file leaves open, reloads midway, and imports its sales', async ({
  world,
  open,
}) => {
  const brand = await world.brand();
  const page = await open(brand.owner, `${brand.desk}/store?tab=sales`);
  const card = page.getByRole('region', { name: 'Past sales' });
  const choose = (buffer: Buffer) =>
    card
      .locator('input[type=file]')
      .setInputFiles({ name: 'sample-sales.csv', mimeType: 'text/csv', buffer });
  await choose(Buffer.from('PK\x03\x04'));
  await expect(card.getByRole('alert')).toContainText('save it as CSV');

  await choose(Buffer.from(FILE, 'latin1'));
  await card.getByLabel('Which alphabet').selectOption('windows-1252');
  await card.getByLabel('Day or month first?').selectOption('day_first');
  await expect(card.getByRole('button', { name: 'Import sales' })).toBeDisabled();
  await page.reload();
  await card.getByLabel('Which time zone').selectOption('UTC');
  await expect(card.getByRole('listitem').first()).toContainText(/Café Dress.*1,250.*3 Apr 2024, 14:05/);
  await checkScreen(page, 'import-preview');

  await card.getByRole('button', { name: 'Import sales' }).click();
  await card.getByRole('button', { name: 'Unreadable rows' }).click();
  await expect(card).toContainText('2 sales added · 1 left out by status · 1 unreadable');
  await expect(card).toContainText('Line 5: “Price” is not a whole number');
  await checkScreen(page, 'import-done');
  await page.getByRole('link', { name: 'Products', exact: true }).click();
  await expect(page.getByText('Sample Café Dress')).toBeVisible();
});

import { readFile } from 'node:fs/promises';
import { checkScreen } from './support/checks.ts';
import { confirmPrompt } from './support/prompts.ts';
import { expect, test } from './support/test.ts';

const FILE = [
  'Timestamp,What is your Second Life name?,Describe your problem,Which body do you wear?,Status',
  '03/04/2024 14:05:00,Sample Buyer,"My gown never came.\nPlease help",Petite,Pending',
  '04/04/2024 09:30:00,Sample Friend,The hat is too small,,Escalated',
  'last week,Sample Friend,Where is my gift?,,Closed',
].join('\r\n');

test("an owner imports a form's responses, reloads midway, gets a faulty row back, and undoes the rest", async ({
  world,
  open,
}) => {
  const brand = await world.brand();
  const page = await open(brand.owner, `${brand.desk}/settings?tab=import`);
  const card = page.getByRole('region', { name: 'Import your history' });
  const choose = (name: string, text: string) =>
    card
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  await choose('sample.zip', FILE);
  await expect(card.getByRole('alert')).toContainText('not a brand archive');

  await choose('sample-responses.csv', FILE);
  await card.getByLabel('Day or month first?').selectOption('day_first');
  await expect(card.getByRole('button', { name: 'Import', exact: true })).toBeDisabled();
  await page.reload();
  await card.getByLabel('Which time zone').selectOption('UTC');
  await card.getByLabel('escalated').selectOption('open');
  await expect(card.getByRole('listitem').first()).toContainText(
    /My gown.*waiting for the customer.*3 Apr 2024, 14:05/,
  );
  await checkScreen(page, 'history-preview');

  await card.getByRole('button', { name: 'Import', exact: true }).click();
  await card.getByRole('button', { name: 'Unreadable rows' }).click();
  await expect(card).toContainText('2 added · 1 unreadable');
  const saved = page.waitForEvent('download');
  await card.getByRole('button', { name: 'Download these rows' }).click();
  expect(await readFile(await (await saved).path(), 'utf8')).toContain(
    '"Its date is not a date.","last week"',
  );
  await checkScreen(page, 'history-done');

  const [gown] = (await brand.owner.call('GET', `${brand.api}/tickets?search=gown`)).tickets;
  await page.goto(`${brand.desk}/tickets/${gown.id}`);
  await expect(page.getByText('Which body do you wear?: Petite')).toBeVisible();
  await expect(page.getByText('Imported by name alone')).toBeVisible();
  await checkScreen(page, 'history-ticket');
  await brand.owner.call('POST', `${brand.api}/tickets/${gown.id}/replies`, { message: 'Did it arrive?' });

  await page.goto(`${brand.desk}/settings?tab=import`);
  await card.getByRole('button', { name: 'Undo' }).click();
  await confirmPrompt(page);
  await expect(card).toContainText('1 taken out again · 1 left alone');
});

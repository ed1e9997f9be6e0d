import { checkScreen } from './support/checks.ts';
import { expect, test } from './support/test.ts';
import { button, fileTickets, ticketRows } from './tickets-support.ts';

test('a portal without IMs promises none, and reads text as people type it', async ({ world, open }) => {
  const brand = await world.brand();
  await brand.owner.call('PUT', `${brand.api}/inworld-notifications/settings`, { inworld_im_enabled: false });
  for (const question of ['Which mesh bodies fit?', 'Can I get a refund?'])
    await brand.owner.call('POST', `${brand.api}/faqs`, { question, answer: '<p>Sample answer</p>' });
  const page = await open(await world.customer(brand), brand.portal);
  await page.getByRole('searchbox', { name: 'Search FAQs' }).fill('mesh body');
  await expect(
    page.getByRole('region', { name: 'Frequently Asked Questions' }).locator('summary'),
  ).toHaveText(['Which mesh bodies fit?']);
  await expect(page.getByRole('main')).not.toContainText(/in-world|Send me IMs|24\/7/);

  await page.getByLabel('Subject').fill('Sample subject');
  await page.getByLabel('Description').fill('詳しくはhttps://shop.example.com/p/2、よろしく');
  await button(page, 'Submit Ticket').click();
  await expect(page.getByText('Look for our answer here')).toBeVisible();
  await checkScreen(page, 'portal-without-ims');
  await page.getByRole('link', { name: 'View Ticket' }).click();
  await expect(page.getByRole('list', { name: 'Conversation' }).getByRole('link')).toHaveText([
    'https://shop.example.com/p/2',
  ]);
});

test('a count is that of the list that it opens', async ({ world, open }) => {
  const brand = await world.brand();
  const [urgent, old] = await fileTickets(world, brand, ['Lantern', 'Dress']);
  await urgent!.update({ priority: 'high' });
  for (const status of ['closed', 'archived']) await old!.update({ status });
  const page = await open(brand.owner, brand.desk);
  await page.getByRole('link', { name: /Total Tickets.*2/ }).click();
  await expect(ticketRows(page)).toHaveCount(2);
  await expect(button(page, 'Urgent 1')).toBeVisible();
  await page.getByRole('searchbox', { name: 'Search tickets' }).fill('dress');
  await expect(button(page, 'Urgent')).toBeVisible();
  await checkScreen(page, 'searching');
});

test('a member is told what they cannot see, whom they did not reach, and whose their L$ become', async ({
  world,
  open,
}) => {
  const brand = await world.brand();
  const [rep, partner] = [await world.member(brand, 'representative'), await world.member(brand, 'co-owner')];
  const [theirs, hidden] = await fileTickets(world, brand, ['Lantern', 'Dress']);
  await theirs!.update({ assigned_to: rep.id });
  await expect((await open(rep, theirs!.desk)).getByText('No other tickets that you can see.')).toBeVisible();

  const page = await open(partner, hidden!.desk);
  await button(page, 'Note').click();
  const note = page.getByRole('textbox', { name: 'Add a note' });
  await note.pressSequentially('確認＠');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText([brand.owner.name]);
  await note.fill(`確認お願いします@${rep.name}`);
  await button(page, 'Add Note').click();
  await expect(page.getByText(`${rep.name} cannot see this ticket, and was not notified.`)).toBeVisible();

  await page.goto(`${brand.desk}/subscription`);
  await button(page, 'Transfer Funds').click();
  await expect(page.getByRole('dialog')).toContainText("L$ that you pay in become the owner's.");
  await checkScreen(page, 'co-owner-transfer');
});

test('the template editor offers the full message', async ({ world, open }) => {
  const brand = await world.brand();
  const page = await open(brand.owner, `${brand.desk}/notification-templates`);
  const card = page.getByRole('region', { name: 'New reply' });
  await card.getByRole('button', { name: 'Edit' }).click();
  await card.getByLabel('Instant message').fill('');
  await button(page, '[FULL_MESSAGE]').click();
  await expect(card.getByRole('region', { name: 'Preview' })).toContainText('within a few minutes.');
  await checkScreen(page, 'full-message');
});

import { checkScreen, imageFile } from './support/checks.ts';
import { expect, test } from './support/test.ts';
import { button, fileTickets, rowOf, ticketRows } from './tickets-support.ts';

const ARABIC = 'الفستان لا يعمل (HUD v2)!';
const LONG = 'The mesh body alpha cuts do not line up with the lace sleeves';

test('the list filters, searches, sorts and pages, and keeps its place', async ({ open, world }) => {
  const brand = await world.brand();
  const fillers = Array.from({ length: 24 }, (_, n) => `Gift card ${n + 1} was not credited`);
  const tickets = await fileTickets(world, brand, [...fillers, 'Redelivery of café set', LONG, ARABIC]);
  await tickets[22]!.update({ status: 'resolved', assigned_to: null });
  await tickets[23]!.update({ status: 'in_progress', priority: 'low' });
  await tickets[24]!.update({ priority: 'high' });
  await brand.owner.call('POST', `${brand.api}/tickets/bulk`, {
    action: 'mark_read',
    ids: tickets.slice(0, 24).map(({ id }) => id),
  });

  const page = await open(brand.owner, `${brand.desk}/tickets`);
  await expect(page.getByText('1–25 of 27')).toBeVisible();
  await expect(page.getByTitle(LONG)).toHaveText(`${LONG.slice(0, 40)}…`);
  await expect(rowOf(page, 'café').getByRole('img', { name: 'Unread' })).toBeVisible();

  await test.step('a subject takes its own direction, and its neighbours stay in order', async () => {
    await expect(page.getByTitle(ARABIC)).toHaveCSS('direction', 'rtl');
    const lefts = await rowOf(page, ARABIC)
      .locator('td')
      .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().left));
    expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
  });
  await checkScreen(page, 'ticket-list');

  await button(page, 'Unread 3').click();
  await expect(ticketRows(page)).toHaveCount(3);
  await button(page, 'Urgent 1').click();
  await expect(ticketRows(page)).toHaveText([/café/]);
  await button(page, 'Clear').click();
  await page.getByLabel('Filter by agent').selectOption('Nobody');
  await expect(ticketRows(page)).toHaveText([/Gift card 23/]);
  await page.getByLabel('Filter by status').selectOption('Closed');
  await expect(page.getByText('No results found matching your filter')).toBeVisible();
  await button(page, 'Clear filters').click();

  await page.getByRole('searchbox').pressSequentially('CAFE redeliv');
  await expect(page).toHaveURL(/search=CAFE\+redeliv/);
  await page.reload();
  await expect(page.getByRole('searchbox')).toHaveValue('CAFE redeliv');
  await expect(ticketRows(page)).toHaveText([/café/]);
  await button(page, 'Clear search').click();

  await button(page, 'ID').click();
  await button(page, 'Next').click();
  await expect(ticketRows(page)).toHaveText([/Gift card 2 /, /Gift card 1 /]);
  await button(page, 'Previous').click();

  await test.step('the way back leads to the same order and scroll position', async () => {
    const lastRow = rowOf(page, 'Gift card 3 ');
    await lastRow.click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Gift card 3 was not credited');
    await page.getByRole('link', { name: 'Back to tickets' }).click();
    await expect(page).toHaveURL(/sort=-id/);
    await expect(lastRow).toBeInViewport();
  });

  await page.goto(`${brand.desk}/tickets?page=7&status=nonsense`);
  await expect(page.getByText('26–27 of 27')).toBeVisible();
});

test('every bulk action', async ({ open, world }) => {
  const brand = await world.brand();
  await fileTickets(world, brand, ['Alpha', 'Bravo', 'Charlie']);
  const page = await open(brand.owner, `${brand.desk}/tickets?sort=id`);
  const bar = page.getByRole('group', { name: 'Bulk actions' });
  const tick = (subject: string) => rowOf(page, subject).getByRole('checkbox').check();
  const tickAll = () => page.getByLabel('Select all').check();
  const act = (name: string) => bar.getByRole('button', { name, exact: true }).click();
  const change = async (name: string, option: string) => {
    await act(name);
    await page.getByRole('dialog').getByRole('combobox').selectOption(option);
    await button(page, 'Apply').click();
    await expect(bar).toBeHidden();
  };

  await tickAll();
  await act('Mark as Read');
  await expect(button(page, 'Unread 0')).toBeVisible();
  await tick('Alpha');
  await rowOf(page, 'Charlie')
    .getByRole('checkbox')
    .click({ modifiers: ['Shift'] });
  await expect(bar).toContainText('3 selected');
  await act('Mark as Unread');
  await expect(button(page, 'Unread 3')).toBeVisible();

  await tickAll();
  await act('Archive');
  await expect(page.getByText('No tickets can be archived or unarchived.')).toBeVisible();
  await change('Priority', 'High');
  await tick('Bravo');
  await change('Assign', 'Unassigned');
  await tick('Alpha');
  await change('Status', 'Closed');
  await expect(ticketRows(page)).toHaveText([/ClosedHigh/, /PendingHighUnassigned/, /PendingHigh/]);

  await tickAll();
  await act('Archive');
  await expect(page.getByText('2 tickets could not be changed')).toBeVisible();
  await expect(ticketRows(page)).toHaveCount(2);
  await expect(bar).toContainText('2 selected');
  await checkScreen(page, 'ticket-list-bulk');
  await act('Trash');
  await button(page, 'Move to Trash').click();
  await expect(ticketRows(page)).toHaveCount(0);

  await button(page, 'Archived 1').click();
  await tick('Alpha');
  await act('Unarchive');
  await button(page, 'Trash 2').click();
  await tick('Bravo');
  await act('Restore');
  await expect(ticketRows(page)).toHaveCount(1);
  await tick('Charlie');
  await act('Delete Permanently');
  await page.getByRole('dialog').getByRole('button', { name: 'Delete Permanently' }).click();
  await button(page, 'Trash 0').click();
  await expect(ticketRows(page)).toHaveText([/AlphaClosed/, /BravoClosed/]);
});

test('the create dialog checks its fields, finds the avatar and keeps what was typed', async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const customer = await world.avatar('Shopper');
  const page = await open(brand.owner, `${brand.desk}/tickets`);
  await expect(page.getByText('No tickets have been created yet.')).toBeVisible();
  await button(page, 'Create Ticket').click();
  const dialog = page.getByRole('dialog');
  const submit = () => dialog.getByRole('button', { name: 'Create Ticket' }).click();
  const uuid = dialog.getByLabel('Customer UUID');

  await submit();
  await expect(dialog.getByRole('alert')).toHaveText([
    'Customer UUID is required',
    'Subject is required',
    'Description is required',
  ]);
  await uuid.fill(customer.uuid.slice(0, 20));
  await expect(dialog).toContainText(
    'Customer UUID must be in the format xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx',
  );
  await uuid.fill('Nobody Bythatname');
  await dialog.getByLabel('Subject').fill('Asked at the store');
  await expect(dialog).toContainText('No avatar with that name or UUID was found');
  await uuid.fill(customer.uuid);
  await expect(dialog.getByText(customer.name)).toBeVisible();
  await dialog.getByLabel('Description').fill('The vendor took L$450 and gave nothing.');
  await dialog.getByLabel('Priority').selectOption('High');
  await expect(dialog).toContainText('39/2000');

  await page.reload();
  await button(page, 'Create Ticket').click();
  await expect(dialog.getByText(customer.name)).toBeVisible();
  const text = { name: 'notes.txt', mimeType: 'text/plain', buffer: Buffer.from('text') };
  await dialog.locator('[type=file]').setInputFiles([await imageFile('vendor.png'), text]);
  await expect(dialog).toContainText('notes.txt is not a valid image file (PNG/JPG/GIF/WebP only)');
  await checkScreen(page, 'create-ticket');
  await submit();

  await expect(rowOf(page, 'Asked at the store')).toContainText('High');
  await button(page, 'Create Ticket').click();
  await expect(dialog.getByLabel('Subject')).toHaveValue('');
  await page.keyboard.press('Escape');
  await rowOf(page, 'Asked at the store').click();
  await expect(page.getByRole('article')).toContainText(`on behalf of ${customer.name}`);
  await expect(button(page, 'vendor.png')).toBeVisible();
});

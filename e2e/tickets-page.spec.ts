import type { Locator, Page, Route } from '@playwright/test';
import { checkScreen, imageFile } from './support/checks.ts';
import { expect, test } from './support/test.ts';
import { button, composer, fileTickets, rowOf, ticketRows } from './tickets-support.ts';

const control = (page: Page, label: string) => page.getByRole('button', { name: `${label}:` });
const message = (page: Page, text: string) => page.getByRole('article').filter({ hasText: text });

async function choose(page: Page, label: string, option: string) {
  await control(page, label).click();
  await page.getByRole('menuitemradio', { name: option }).click();
}

test('a ticket is answered, edited, annotated and rated', async ({ open, world }) => {
  const brand = await world.brand();
  const description = 'I paid at <128, 64, 22> & nothing came.\nThis one: https://shop.example/gown';
  const [ticket] = await fileTickets(world, brand, ['The velvet gown never arrived'], description);
  const page = await open(brand.owner, `/tickets/${ticket!.id}`);
  await expect(page).toHaveURL(ticket!.desk);
  await expect(message(page, '<128, 64, 22> & nothing').getByRole('link')).toHaveAttribute(
    'href',
    'https://shop.example/gown',
  );

  await button(page, 'Send Reply').click();
  await expect(page.getByText('Message cannot be empty')).toBeVisible();
  await composer(page).fill('Sorry! I have sent it agian.');
  await page.locator('[type=file]').setInputFiles(await imageFile('redelivery.png'));
  await composer(page).press('Control+Enter');
  const reply = message(page, 'Sorry!');
  await expect(reply).toContainText('IM sent');
  await expect(control(page, 'Status')).toContainText('In Progress');
  await world.messageAfter(ticket!.customer, /Sorry!/, () => button(page, 'Resend').click());

  await reply.getByRole('button', { name: 'Edit' }).click();
  await page.getByRole('dialog').getByLabel('Message').fill('Sorry! I have sent it again.');
  await checkScreen(page, 'edit-message');
  await button(page, 'Save Changes').click();
  await expect(reply).toContainText(`by ${brand.owner.name}`);
  await button(page, 'History').click();
  await expect(page.getByRole('dialog')).toContainText(/Before.*agian.*After.*again/);
  await checkScreen(page, 'edit-history');
  await page.keyboard.press('Escape');

  const notes = page.getByRole('log').getByRole('article', { name: 'Note from' });
  await button(page, 'Note').click();
  for (const text of [
    'Delete me',
    'Second lost delivery from that vendor this week, so it is worth resetting its script before the sale.',
  ]) {
    await page.getByLabel('Add a note').fill(text);
    await button(page, 'Add Note').click();
    await expect(page.getByLabel('Add a note')).toHaveValue('');
  }
  await expect(notes).toHaveText([/Delete me/, /the sale\./]);
  await notes.getByRole('button', { name: 'Edit' }).first().click();
  await notes.getByLabel('Edit note').fill('Edited, then deleted');
  await button(page, 'Save').click();
  await notes.filter({ hasText: 'Edited, then deleted' }).getByRole('button', { name: 'Delete' }).click();
  await expect(page.getByRole('dialog')).toContainText('Are you sure you want to delete this internal note?');
  await page.keyboard.press('Enter');
  await expect(notes).toHaveCount(1);

  await ticket!.asCustomer('replies', { body: 'وصل الفستان، شكرًا!' });
  await expect(page.getByRole('log').getByText('وصل الفستان')).toHaveCSS('direction', 'rtl');
  await button(page, 'Reply').click();
  await composer(page).fill('Enjoy it!');
  await button(page, 'Send with a status').click();
  const im = await world.messageAfter(ticket!.customer, /Enjoy it!/, () =>
    page.getByRole('menuitem', { name: 'Send as Resolved' }).click(),
  );
  expect(im.text).toContain('is now Resolved');
  expect(im.text.match(/customer-short/g)).toHaveLength(1);

  await button(page, 'Internal').click();
  await composer(page, 'Internal reply').fill('The vendor has been reset.');
  await button(page, 'Send to Team').click();
  await expect(page.getByRole('article', { name: 'Internal reply' })).toBeVisible();
  await ticket!.asCustomer('rate', { rating: 5, comment: 'Very quick' });
  await expect(page.getByRole('img', { name: '5 out of 5 stars' })).toBeInViewport();
  await expect(page.getByRole('log')).toContainText(
    /Sorry!.*to In Progress.*the sale\..*Enjoy it!.*to Resolved/,
  );
  await checkScreen(page, 'ticket');
});

test('status, priority and assignee ask first, or offer Undo, and follow the role', async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const rep = await world.member(brand, 'representative');
  const [ticket] = await fileTickets(world, brand, ['Wrong colour']);
  const page = await open(brand.owner, ticket!.desk);
  const dialog = page.getByRole('dialog');
  const reps = await open(rep, ticket!.desk, { width: 390 });
  await expect(reps.getByRole('heading', { name: 'Ticket Not Found' })).toBeVisible();

  await choose(page, 'Assignee', brand.owner.name);
  await choose(page, 'Assignee', rep.name);
  await expect(dialog).toContainText(`Are you sure you want to assign this ticket to ${rep.name}?`);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('log')).toContainText(`assigned the ticket to ${rep.name}`);

  await button(reps, 'Details').click();
  await expect(control(reps, 'Assignee')).toBeDisabled();
  await control(reps, 'Status').click();
  await expect(reps.getByRole('menuitemradio')).toHaveText(['Pending', 'In Progress', 'Resolved']);
  await reps.keyboard.press('Escape');

  await choose(page, 'Status', 'Closed');
  await button(page, 'Cancel').click();
  await expect(control(page, 'Status')).toContainText('Pending');
  await choose(page, 'Status', 'Closed');
  await button(page, 'Change Status').click();
  await expect(composer(page)).toBeHidden();
  await expect(control(reps, 'Status')).toBeDisabled();
  await checkScreen(reps, 'ticket-sheet');

  await button(page, 'Reopen').click();
  await dialog.getByLabel("Don't ask again").check();
  await dialog.getByRole('button', { name: 'Reopen' }).click();
  await expect(composer(page)).toBeVisible();
  await choose(page, 'Priority', 'High');
  await button(page, 'Undo').click();
  await expect(page.getByRole('log')).toContainText(/priority to High.*priority to Medium/);

  await test.step('a change that fails is taken back', async () => {
    await page.route('**/quick-update', (route) => route.abort());
    await choose(page, 'Priority', 'Low');
    await expect(page.getByText('Network error updating priority.')).toBeVisible();
    await expect(control(page, 'Priority')).toContainText('Medium');
    await page.unrouteAll();
  });

  await button(page, 'Mark as Unread').click();
  await expect(rowOf(page, 'Wrong colour').getByRole('img', { name: 'Unread' })).toBeVisible();
  await ticket!.update({ status: 'trash' });
  await page.goto(ticket!.desk);
  await button(page, 'Delete Permanently').click();
  await dialog.getByRole('button', { name: 'Delete Permanently' }).click();
  await expect(button(page, 'Trash 0')).toBeVisible();
});

test('a draft stays with its ticket through a reload and a failed send, and never returns once sent', async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  await fileTickets(world, brand, ['First', 'Second']);
  const page = await open(brand.owner, `${brand.desk}/tickets`);
  const visit = async (subject: string) => {
    await page.getByRole('navigation').getByRole('link', { name: 'Tickets' }).click();
    await expect(ticketRows(page)).toHaveCount(2);
    await rowOf(page, subject).click();
  };

  await visit('First');
  await composer(page).fill('Half a thought');
  await visit('Second');
  await expect(composer(page)).toHaveValue('');
  await visit('First');
  await page.reload();
  await expect(composer(page)).toHaveValue('Half a thought');

  // The server gets the reply, and its answer is lost.
  await page.route('**/replies', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, 'Send Reply').click();
  await expect(page.getByText('Network error sending reply.')).toBeVisible();
  await expect(composer(page)).toHaveValue('Half a thought');
  await button(page, 'Send Reply').click();
  await expect(composer(page)).toHaveValue('');

  await page.reload();
  await expect(message(page, 'Half a thought')).toHaveCount(1);
  await expect(composer(page)).toHaveValue('');
});

test("an internal draft's file does not go with a public reply", async ({ open, world }) => {
  const brand = await world.brand();
  const [ticket] = await fileTickets(world, brand, ['Refund']);
  const page = await open(brand.owner, ticket!.desk);
  await button(page, 'Internal').click();
  await composer(page, 'Internal reply').fill('Their payment history');
  await page.locator('[type=file]').setInputFiles(await imageFile('private.png'));
  await button(page, 'Reply').click();
  await expect(composer(page)).toHaveValue('');
  await composer(page).fill('Refunded');
  await button(page, 'Send Reply').click();
  await expect(message(page, 'Refunded')).toBeVisible();
  expect((await brand.owner.call('GET', ticket!.api)).replies).toMatchObject([
    { is_internal: false, files: [] },
  ]);

  await button(page, 'Internal').click();
  await expect(composer(page, 'Internal reply')).toHaveValue('Their payment history');
  await expect(page.getByText('private.png')).toBeVisible();
});

test('an article from the knowledge base goes into the draft', async ({ open, world }) => {
  const brand = await world.brand();
  const article = {
    title: 'Redelivery',
    content: '<p>Touch the terminal by the door.</p>',
    category: 'General',
  };
  await brand.owner.call('POST', `${brand.api}/knowledge-base`, article);
  const [ticket] = await fileTickets(world, brand, ['Lost box']);
  const page = await open(brand.owner, ticket!.desk);
  await composer(page).fill('Hello!');
  await button(page, 'Knowledge Base').click();
  await page.getByRole('button', { name: 'Redelivery' }).click();
  await page.getByRole('button', { name: 'Insert' }).click();
  await expect(composer(page)).toHaveValue('Hello!\n\nTouch the terminal by the door.');
});

test("a toast covers neither the composer nor the list's controls", async ({ open, world }) => {
  const brand = await world.brand();
  const [ticket] = await fileTickets(world, brand, ['Wrong colour']);
  for (const width of [1440, 390]) {
    const page = await open(brand.owner, ticket!.desk, { width });
    const toast = page.getByRole('region', { name: 'Messages' }).locator('> div').last();
    const expectToastBetween = (above: Locator, below: Locator) =>
      expect(async () => {
        const [top, middle, bottom] = await Promise.all(
          [above, toast, below].map((one) => one.boundingBox()),
        );
        expect(middle!.y).toBeGreaterThanOrEqual(top!.y + top!.height);
        expect(middle!.y + middle!.height).toBeLessThanOrEqual(bottom!.y);
      }).toPass({ timeout: 15_000 });

    await page.route('**/mark-unread', (route) => route.abort(), { times: 1 });
    await button(page, 'Mark as Unread').click();
    await composer(page).fill('A long reply\n'.repeat(8));
    await expectToastBetween(
      button(page, 'Mark as Unread'),
      page.getByRole('form', { name: 'Write a reply' }),
    );

    await button(page, 'Mark as Unread').click();
    await expect(toast).toContainText('Ticket marked as unread');
    await expectToastBetween(page.getByRole('search'), button(page, 'Next'));
  }
});

test('what is typed while a reply is on its way outlasts it', async ({ open, world }) => {
  const brand = await world.brand();
  const [ticket] = await fileTickets(world, brand, ['Wrong colour']);
  const page = await open(brand.owner, ticket!.desk);
  const held = new Promise<Route>((resolve) => void page.route('**/replies', resolve));
  await composer(page).fill('Sent on a slow line.');
  await button(page, 'Send Reply').click();
  await page.getByRole('link', { name: 'Back to tickets' }).click();
  await page.getByRole('link', { name: 'Wrong colour' }).click();
  await composer(page).fill('Sent on a slow line. One more thing.');
  await (await held).continue();
  await expect(composer(page)).toHaveValue('One more thing.');
});

test('on a phone, Escape closes a list of mentions before it leaves the note', async ({ open, world }) => {
  const brand = await world.brand(undefined, { plan: null });
  await world.member(brand, 'manager');
  const { id } = await (await world.customer(brand)).fileTicket('Who knows this HUD?');
  const page = await open(brand.owner, `${brand.desk}/tickets/${id}`, { width: 390 });
  await button(page, 'Note').click();
  const note = page.getByLabel('Add a note');
  await note.pressSequentially('@man');
  await expect(page.getByRole('listbox')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('listbox')).toBeHidden();
  await expect(note).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(note).not.toBeFocused();
  await expect(note).toHaveValue('@man');
});

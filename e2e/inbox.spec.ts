import type { Page } from '@playwright/test';
import { checkScreen } from './support/checks.ts';
import { sampleOwner } from './support/sample-store.ts';
import { expect, test } from './support/test.ts';
import { button, composer, fileTickets, heading, pick, queue, rowOf, ticketRows } from './tickets-support.ts';

const openRow = (page: Page) => ticketRows(page).locator('[aria-current=page]');

test('ten tickets are worked by keyboard alone with the queue in sight, in at most six keystrokes each', async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const name = 'Redelivery';
  const body = 'Hi [FIRST_NAME], "[SUBJECT]" is on its way again.';
  await brand.owner.call('POST', `${brand.api}/saved-replies`, { name: 'Refund', body: 'Refunded.' });
  await brand.owner.call('POST', `${brand.api}/saved-replies`, {
    name,
    body,
    status: 'resolved',
    tags: ['resent'],
  });
  const subjects = Array.from({ length: 10 }, (_, n) => `Lost box ${n + 1}`);
  const tickets = await fileTickets(world, brand, subjects);
  const page = await open(brand.owner, `${brand.desk}/tickets?queue=needs_reply`);
  await expect(queue(page, 'Needs reply')).toHaveText('Needs reply 10');
  await expect(ticketRows(page)).toHaveCount(10);

  // The page itself counts every key that goes down, Ctrl included.
  const keys = await page.evaluateHandle(() => {
    const pressed: string[] = [];
    window.addEventListener('keydown', ({ key }) => pressed.push(key), true);
    return pressed;
  });
  const strokes: number[] = [];
  await page.keyboard.press('j');
  await page.keyboard.press('Enter');
  for (const [done, subject] of subjects.entries()) {
    await expect(heading(page)).toHaveText(subject);
    await expect(page.getByText(`1 of ${subjects.length - done}`, { exact: true })).toBeVisible();
    await expect(ticketRows(page)).toHaveCount(subjects.length - done);
    await expect(openRow(page)).toContainText(subject);
    await expect(openRow(page)).toBeInViewport();
    await page.keyboard.type(`/${name}`);
    await expect(page.getByRole('listbox').getByRole('option')).toHaveCount(1);
    await page.keyboard.press('Enter');
    await page.keyboard.press('Control+Enter');
    strokes.push((await keys.evaluate((pressed) => pressed.splice(0).length)) - name.length);
  }
  expect(strokes).toEqual([6, 4, 4, 4, 4, 4, 4, 4, 4, 4]);

  await expect(page.getByText('Nobody is waiting')).toBeVisible();
  for (const [at, { api }] of tickets.entries()) {
    expect(await brand.owner.call('GET', api)).toMatchObject({
      ticket: { status: 'resolved', tags: ['resent'] },
      replies: [{ body: `Hi Customer, "${subjects[at]}" is on its way again.` }],
    });
  }
});

/** Every day, from some hours from now to some others, on the clocks of a zone. */
function shiftsAround(now: string, time_zone: string, ...hours: [from: number, to: number]) {
  const [from, to] = hours.map((ahead) =>
    new Date(Date.parse(now) + ahead * 3_600_000).toLocaleTimeString('en-GB', {
      timeZone: time_zone,
      timeStyle: 'short',
    }),
  );
  return { time_zone, weekly: [{ days: [1, 2, 3, 4, 5, 6, 7], from, to }] };
}

test('a ticket is handed from the end of a day in Berlin to the start of one in Los Angeles', async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const [east, west] = [
    await world.member(brand, 'representative'),
    await world.member(brand, 'representative'),
  ];
  const settings = await open(brand.owner, `${brand.desk}/settings?tab=team`);
  await settings.getByRole('switch', { name: 'Representatives read all tickets' }).click();
  await expect(settings.getByRole('switch', { name: 'Representatives read all tickets' })).toBeChecked();
  const { now } = await east.call('GET', `${brand.api}/queue-settings`);
  await east.call(
    'PUT',
    `${brand.api}/members/${east.id}/shifts`,
    shiftsAround(now, 'Europe/Berlin', -9, -1),
  );
  const { member } = await west.call(
    'PUT',
    `${brand.api}/members/${west.id}/shifts`,
    shiftsAround(now, 'America/Los_Angeles', -1, 7),
  );
  const [ticket] = await fileTickets(world, brand, ['The HUD forgets its colours']);
  await ticket!.update({ assigned_to: east.id });
  const clockIn = (timeZone: string, time: string) =>
    new Date(time).toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' });

  const berlin = await open(east, `${brand.desk}/tickets?queue=mine`, { timezoneId: 'Europe/Berlin' });
  const losAngeles = await open(west, ticket!.desk, { timezoneId: 'America/Los_Angeles' });
  await expect(losAngeles.getByText(`${east.name} has this ticket`)).toBeVisible();
  await expect(composer(losAngeles)).toBeHidden();
  await checkScreen(losAngeles, 'ticket-read-only');
  await losAngeles.keyboard.press('2');
  await expect(losAngeles.getByText('Nothing is left for you')).toBeVisible();

  await expect(ticketRows(berlin)).toHaveCount(1);
  await berlin.keyboard.press('j');
  await berlin.keyboard.press('Enter');
  await composer(berlin).waitFor();
  await berlin.keyboard.type('nAsked for a snapshot. Try the v2 HUD next.');
  await berlin.keyboard.press('Control+Enter');
  await expect(berlin.getByRole('article', { name: 'Note from' })).toBeVisible();
  await checkScreen(berlin, 'ticket-note');
  await berlin.keyboard.press('Escape');
  await berlin.keyboard.press('a');
  await expect(berlin.getByRole('option', { name: east.name })).toContainText('Away until');
  await expect(berlin.getByRole('option', { name: west.name })).toContainText(
    new RegExp(`On shift until .*${clockIn('Europe/Berlin', member.until)}`),
  );
  await berlin.keyboard.press('Escape');
  await pick(berlin, 'a', west.name);
  await expect(berlin.getByRole('dialog')).toContainText(`assign this ticket to ${west.name}?`);
  await berlin.keyboard.press('Enter');
  await expect(openRow(berlin)).toContainText('Left this list');

  await expect(ticketRows(losAngeles)).toHaveText([/forgets its colours/]);
  await losAngeles.keyboard.press('j');
  await losAngeles.keyboard.press('Enter');
  const [note] = (await west.call('GET', ticket!.api)).notes;
  await expect(losAngeles.getByRole('article', { name: `Note from ${east.name}` })).toContainText(
    clockIn('America/Los_Angeles', note.created_at),
  );
  await expect(losAngeles.getByRole('log')).toContainText(
    new RegExp(`v2 HUD next.*assigned the ticket to ${west.name}`),
  );
  await composer(losAngeles).waitFor();
  await losAngeles.keyboard.type('rHere is the v2 HUD.');
  await losAngeles.keyboard.press('Control+Enter');
  await expect(berlin.getByRole('log')).toContainText('Here is the v2 HUD.');

  await losAngeles.goto(brand.desk);
  await expect(losAngeles.getByRole('region', { name: 'On shift' }).getByRole('listitem')).toHaveText([
    /Available/,
    new RegExp(`${west.name}On shift`),
    new RegExp(`${east.name}Away`),
  ]);
});

test('rows keep their places beside a ticket, pages turn with it, and the layout is remembered', async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const tickets = await fileTickets(
    world,
    brand,
    Array.from({ length: 27 }, (_, n) => `Order ${n + 1}.`),
  );
  const page = await open(brand.owner, `${brand.desk}/tickets`, { width: 1280 });
  await rowOf(page, 'Order 25.').click();
  await expect(page.getByText('3 of 27', { exact: true })).toBeVisible();
  await expect(openRow(page)).not.toContainText(/Pending|Medium|Unassigned/);
  await composer(page).fill('On its way.');
  await composer(page).press('Control+Enter');
  await expect(ticketRows(page).nth(2)).toContainText(/Order 25\.On its way\.In Progress/);

  await rowOf(page, 'Order 3.').click();
  await expect(heading(page)).toHaveText('Order 3.');
  await page.keyboard.press('j');
  await expect(page.getByText('26 of 27', { exact: true })).toBeVisible();
  await expect(openRow(page)).toContainText('Order 2.');
  await page.keyboard.press('k');
  await expect(openRow(page)).toContainText('Order 3.');
  await expect(openRow(page)).toBeInViewport();

  await page.getByRole('searchbox').fill('way');
  await expect(ticketRows(page)).toHaveText([/Order 25/]);
  await expect(page).toHaveURL(tickets[2]!.desk);
  await page.getByRole('link', { name: 'Back to tickets' }).click();
  await expect(page).toHaveURL(/search=way/);
  await button(page, 'Inbox view').click();
  await page.reload();
  await expect(page.getByText('Choose a ticket')).toBeVisible();
  await button(page, 'Table view').click();
  await page.goto(`${brand.desk}/tickets?queue=needs_reply`);
  await expect(page.getByRole('table', { name: 'Tickets' })).toBeVisible();
});

test('a mention lets a colleague in, who has replies and alerts of their own', async ({ open, world }) => {
  const brand = await world.brand();
  const rep = await world.member(brand, 'representative');
  await brand.owner.call('PATCH', `${brand.api}/queue-settings`, { mentions_give_access: true });
  const [ticket] = await fileTickets(world, brand, ['Which size fits?']);
  const reps = await open(rep, `${brand.desk}/saved-replies`);
  await button(reps, 'Add Saved Reply').click();
  await reps.getByLabel('Name').fill('Sizes');
  await reps.getByLabel('Message', { exact: true }).fill('Try the demo first.');
  await button(reps, 'Save Reply').click();
  await expect(reps.getByRole('main').getByRole('listitem')).toHaveText('SizesOnly youTry the demo first.');
  await checkScreen(reps, 'saved-reply-personal');

  // A headless browser shows no notifications, and always has the focus.
  await reps.addInitScript(`document.hasFocus = () => false;
    window.alerts = [];
    window.Notification = class extends EventTarget {
      static permission = 'default';
      static requestPermission = async () => (this.permission = 'granted');
      constructor(title) { super(); alerts.push(Object.assign(this, { title })); }
      close() {}
    };`);
  await reps.goto('/dashboard?view=myAccount');
  await reps.getByLabel('Send them').selectOption('As a digest, every 4 hours');
  await expect.poll(async () => (await rep.call('GET', '/account')).account.imDigestHours).toBe(4);
  await reps.getByRole('switch', { name: 'Browser notifications' }).click();
  await expect(reps.getByRole('switch', { name: 'Browser notifications' })).toBeChecked();

  const page = await open(brand.owner, ticket!.desk);
  await button(page, 'Note').click();
  await page.keyboard.type('Yours, @repr');
  await expect(page.getByRole('option', { name: rep.name })).toContainText(
    'Will be able to read this ticket',
  );
  await page.keyboard.press('Enter');
  await button(page, 'Add Note').click();
  await expect.poll(() => reps.evaluate('alerts[1]?.title')).toContain('mentioned you');
  await reps.evaluate("alerts[1].dispatchEvent(new Event('click'))");
  await expect(heading(reps)).toHaveText('Which size fits?');
  await checkScreen(page, 'ticket-shared');
  await button(page, `Stop sharing with ${rep.name}`).click();
  await expect(heading(reps)).toHaveText('Ticket Not Found');
});

test("the sample store's dashboard, inbox and insights lead to one another", async ({ open, world }) => {
  const page = await open(await sampleOwner(world), '/dashboard/brands/1');
  const attention = page.getByRole('region', { name: 'Needs attention now' });
  await expect(attention).toContainText('Longest wait');
  await expect(page.getByText('New here?')).toBeHidden();
  await attention.getByRole('link', { name: 'Longest wait' }).click();
  await expect(page.getByText(/^1 of \d+$/)).toBeVisible();
  await page.getByRole('link', { name: 'Back to tickets' }).click();
  await expect(heading(page)).toHaveText('Needs reply');
  await ticketRows(page).nth(2).click();
  await expect(page.getByText(/^3 of \d+$/)).toBeVisible();
  await expect(openRow(page).getByRole('img', { name: 'Unread' })).toBeHidden();
  await checkScreen(page, 'inbox-ticket');

  await page.getByRole('link', { name: 'Insights' }).click();
  const hour = page.getByRole('region', { name: 'When customers write' }).getByRole('link').first();
  const count = Number(await hour.innerText());
  await checkScreen(page, 'insights-compared');
  await hour.click();
  await expect(ticketRows(page)).toHaveCount(count);
  await expect(page.getByText(/^New · .* from \d\d:00$/)).toBeVisible();
  await checkScreen(page, 'list-counted');
  await page.goBack();
  const product = page.getByRole('row', { name: 'Larkspur Gown' }).getByRole('link');
  const asked = Number(await product.innerText());
  await product.click();
  await expect(page.getByText(/^New · Larkspur Gown · /)).toBeVisible();
  await expect(ticketRows(page)).toHaveCount(asked);
  await page.goBack();
  await page.getByRole('region', { name: 'Volume' }).locator('.u-over').click();
  await expect(page).toHaveURL(/from=([\d-]+)&to=\1&.*counted=created/);
});

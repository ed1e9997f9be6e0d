import type { Page, WebSocketRoute } from '@playwright/test';
import { checkScreen } from './support/checks.ts';
import { expect, test } from './support/test.ts';
import { button, fileTickets, rowOf, ticketRows } from './tickets-support.ts';

/** Stands between a page and the live channel, so that a test can cut the line and mend it. */
async function tapLiveChannel(page: Page) {
  const sockets: WebSocketRoute[] = [];
  let isUp = true;
  await page.routeWebSocket(/\/ws\/notifications/, async (socket) => {
    if (!isUp) return socket.close({ code: 1013 });
    socket.connectToServer();
    sockets.push(socket);
  });
  await page.reload();
  await expect.poll(() => sockets.length).toBe(1);
  return {
    async cut() {
      isUp = false;
      for (const socket of sockets.splice(0)) await socket.close({ code: 1013 });
      await expect(page.getByText('Reconnecting')).toBeAttached();
    },
    mend: () => void (isUp = true),
  };
}

test('the bell and the page list, open, read and dismiss notifications', async ({ open, world }) => {
  const brand = await world.brand();
  const page = await open(brand.owner, `${brand.desk}/tickets`);
  const panel = page.getByRole('dialog', { name: 'Notifications' });
  await button(page, 'Notifications').click();
  await expect(panel).toContainText('No notifications');

  const subjects = ['Demo folder is empty', 'No group tag', 'HUD will not attach', 'Bought the wrong size'];
  const tickets = await fileTickets(world, brand, subjects);
  await expect(panel.getByRole('listitem')).toHaveText(
    subjects.toReversed().map((subject) => new RegExp(subject)),
  );
  await panel.getByRole('link', { name: 'No group tag' }).click();
  await expect(page).toHaveURL(tickets[1]!.desk);
  await button(page, 'Notifications, 3 unread').click();
  await checkScreen(page, 'bell');

  await panel.getByRole('link', { name: 'View All' }).click();
  const rows = page.locator('tbody tr');
  await expect(page.getByRole('link', { name: `ticket #${tickets[0]!.id}` })).toHaveAttribute(
    'href',
    tickets[0]!.desk,
  );
  await page.getByLabel('No group tag').check();
  await expect(button(page, 'Mark as Read')).toBeHidden();
  await page.getByLabel('HUD will not attach').check();
  await checkScreen(page, 'notifications');
  await button(page, 'Mark as Read').click();
  await button(page, 'Unread').click();
  await expect(rows).toHaveText([/wrong size/, /Demo folder/]);
  await page.getByLabel('Select all').check();
  await button(page, 'Dismiss').click();
  await expect(page.getByText('No notifications')).toBeVisible();
  await button(page, 'All').click();
  await expect(rows).toHaveText([/HUD will not/, /No group tag/]);
  await expect(button(page, 'Notifications')).toBeVisible();

  await fileTickets(world, brand, ['Lost my gift card', 'Wrong colour']);
  await button(page, 'Notifications, 2 unread').click();
  await button(page, 'Mark all as read').click();
  await expect(button(page, 'Notifications')).toBeVisible();
  await expect(panel.getByRole('listitem')).toHaveCount(4);
});

test('of three unread tickets one is reassigned and one trashed: badge and list show one, in every tab', async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const rep = await world.member(brand, 'representative');
  const own = (await rep.call('POST', '/brands', { name: 'Side Project' })).brand;
  const tickets = await fileTickets(world, brand, ['Reassigned', 'Trashed', 'Kept']);
  for (const ticket of tickets) await ticket.update({ assigned_to: rep.id });

  const tabs = [
    await open(rep, `${brand.desk}/tickets`),
    await open(rep, `${brand.desk}/tickets?unread=true`),
  ];
  const elsewhere = await open(rep, `/dashboard/brands/${own.id}/tickets`);
  const expectUnread = async (count: number) => {
    for (const tab of tabs) {
      await expect(tab).toHaveTitle(new RegExp(`^\\(${count}\\) `));
      await expect(tab.getByRole('link', { name: `Tickets ${count} unread` })).toBeVisible();
      await expect(button(tab, `Unread ${count}`)).toBeVisible();
      await expect(button(tab, `Notifications, ${count} unread`)).toBeVisible();
      await expect(ticketRows(tab)).toHaveCount(count);
    }
    await expect(elsewhere.getByRole('button', { name: `${count} unread in other brands` })).toBeVisible();
  };

  await expectUnread(3);
  await expect(button(tabs[0]!, /^Trash/)).toBeHidden();
  await tickets[0]!.update({ assigned_to: brand.owner.id });
  await tickets[1]!.update({ status: 'trash' });
  await expectUnread(1);

  await rowOf(tabs[0]!, 'Kept').click();
  await expect(ticketRows(tabs[1]!)).toHaveCount(0);
  await expect(tabs[1]!).toHaveTitle(/^Tickets/);
});

test('a page catches up when its connection returns', async ({ open, world }) => {
  const brand = await world.brand();
  const [ticket] = await fileTickets(world, brand, ['Flaky line']);
  const page = await open(brand.owner, ticket!.desk);
  const line = await tapLiveChannel(page);
  await page.getByRole('textbox', { name: 'Reply' }).fill('Typed meanwhile');
  await line.cut();
  await ticket!.asCustomer('replies', { body: 'Sent while you were away' });
  line.mend();
  await expect(page.getByRole('log').getByText('Sent while you were away')).toBeVisible();
  await expect(page.getByText('Reconnecting')).toBeHidden();
  await expect(page.getByRole('textbox', { name: 'Reply' })).toHaveValue('Typed meanwhile');
});

test('a page polls every 30 seconds while the live channel is down', async ({ open, world }) => {
  const brand = await world.brand();
  const page = await open(brand.owner, `${brand.desk}/tickets`);
  await page.clock.install();
  const line = await tapLiveChannel(page);
  await expect(page.getByText('No tickets have been created yet.')).toBeVisible();
  await line.cut();
  await fileTickets(world, brand, ['Polled for']);
  await page.clock.fastForward(30_000);
  await expect(rowOf(page, 'Polled for')).toBeVisible();
  await expect(button(page, 'Notifications, 1 unread')).toBeVisible();
  await expect(page.getByText('Reconnecting')).toBeAttached();
});

test('a first load that a change overtakes is shown, and then repeated', async ({ open, world }) => {
  const brand = await world.brand();
  const customer = await world.customer(brand);
  await customer.fileTicket('Before the load');
  const page = await open(brand.owner, '/notifications');
  const held: (() => Promise<void>)[] = [];
  await page.route(`**/api${brand.api}/tickets?*`, async (route) => {
    const response = await route.fetch();
    held.push(() => route.fulfill({ response }));
  });
  await page.goto(`${brand.desk}/tickets`);
  await expect.poll(() => held.length).toBe(1);
  await customer.fileTicket('During the load');
  await expect(page.getByRole('button', { name: 'Unread 2' })).toBeVisible();

  await held.shift()!();
  await expect(page.getByRole('link', { name: 'Before the load' })).toBeVisible();
  await expect(async () => {
    await held.shift()?.();
    expect(await page.getByRole('link', { name: 'During the load' }).count()).toBe(1);
  }).toPass();
});

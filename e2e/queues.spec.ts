import type { Page, Route, WebSocketRoute } from '@playwright/test';
import { checkScreen } from './support/checks.ts';
import { expect, test } from './support/test.ts';
import { button, composer, fileTickets, heading, pick, queue, rowOf, ticketRows } from './tickets-support.ts';

test('two members see each other, and a stale reply is held, also after a lost connection', async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const manager = await world.member(brand, 'manager');
  const [ticket] = await fileTickets(world, brand, ['Wrong colour']);
  const bodies = async () =>
    (await brand.owner.call('GET', ticket!.api)).replies.map(({ body }: { body: string }) => body);
  const here = (page: Page) => page.getByRole('status', { name: 'Who else is here' });

  const first = await open(brand.owner, '/healthz');
  let line: WebSocketRoute | undefined;
  let isCut = false;
  await first.routeWebSocket(/\/ws\//, (socket) =>
    isCut ? socket.close() : void (line = socket).connectToServer(),
  );
  await first.goto(ticket!.desk);
  await composer(first).waitFor();
  const second = await open(manager, ticket!.desk);
  await expect(here(first)).toContainText(`${manager.name} is viewing`);
  await expect(here(second)).toContainText(`${brand.owner.name} is viewing`);

  await composer(first).fill('I will swap it.');
  await expect(here(second)).toContainText(`${brand.owner.name} is typing`);
  await composer(second).fill('Swapped already!');
  await composer(second).press('Control+Enter');
  const hold = first.getByText(`${manager.name} replied while you were writing`);
  await expect(hold).toBeVisible();
  await expect(here(first)).toContainText('is viewing');
  await first.reload();
  await composer(first).press('Control+Enter');
  await expect(button(first, 'Send Anyway')).toBeFocused();
  await expect(composer(first)).toHaveValue('I will swap it.');
  await expect(here(first)).toContainText(manager.name);
  await checkScreen(first, 'ticket-held');
  expect(await bodies()).toEqual(['Swapped already!']);
  await button(first, 'Keep Writing').click();
  await expect(hold).toBeHidden();

  const cut = async () => {
    isCut = true;
    await line!.close();
    await expect(first.getByText('Reconnecting')).toBeAttached();
  };
  await test.step('with no live channel, the server holds it', async () => {
    await cut();
    await manager.call('POST', `${ticket!.api}/replies`, { message: 'And a gift card.' });
    await composer(first).press('Control+Enter');
    await expect(hold).toBeVisible();
    expect(await bodies()).toHaveLength(2);
    await button(first, 'Keep Writing').click();
  });

  await test.step('back online, the page catches up without a reload', async () => {
    await first.context().setOffline(true);
    await manager.call('POST', `${ticket!.api}/replies`, { message: 'Said while you were offline.' });
    isCut = false;
    await first.context().setOffline(false);
    await expect(first.getByRole('log')).toContainText('Said while you were offline.');
    await expect(hold).toBeVisible();
    await button(first, 'Send Anyway').click();
    await expect(composer(first)).toHaveValue('');
    expect((await bodies()).slice(2)).toEqual(['Said while you were offline.', 'I will swap it.']);
  });

  await expect(here(first)).toContainText(manager.name);
  await second.close();
  await expect(here(first)).toBeEmpty();
});

test('a draft outlasts a colleague who takes the ticket, and a held reply sets only what it shows', async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const rep = await world.member(brand, 'representative');
  await brand.owner.call('PATCH', `${brand.api}/queue-settings`, { assignment_mode: 'shared' });
  const saved = { name: 'Resent', body: 'Sent again.', status: 'resolved' };
  await brand.owner.call('POST', `${brand.api}/saved-replies`, saved);
  const [ticket] = await fileTickets(world, brand, ['Lost box']);
  const page = await open(rep, ticket!.desk);
  await composer(page).pressSequentially('/Resent');
  await page.getByRole('option', { name: 'Resent' }).click();

  await brand.owner.call('POST', `${ticket!.api}/replies`, { message: 'I have this one.' });
  await expect(page.getByText('It has been taken by someone else')).toBeVisible();
  await expect(page.getByRole('status').filter({ hasText: 'was not sent' })).toContainText('Sent again.');
  await checkScreen(page, 'ticket-taken');

  await brand.owner.call('PATCH', `${ticket!.api}/quick-update`, { assigned_to: null });
  await composer(page).press('Control+Enter');
  await button(page, 'Send the text only').click();
  await button(page, 'Send Anyway').click();
  await expect(composer(page)).toHaveValue('');
  expect((await brand.owner.call('GET', ticket!.api)).ticket.status).toBe('in_progress');
});

test('a shared queue is claimed, tagged, snoozed, merged, saved as a view and answered in bulk', async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const rep = await world.member(brand, 'representative');
  const page = await open(brand.owner, `${brand.desk}/settings`);
  const dialog = page.getByRole('dialog');
  await page.getByRole('radio', { name: 'Shared queue' }).click();
  await expect(page.getByRole('radio', { name: 'Shared queue' })).toBeChecked();
  const [alpha, bravo] = await fileTickets(world, brand, ['Alpha', 'Bravo', 'Charlie', 'Delta', 'Echo']);

  await test.step('the palette leads to saved replies, and one is added', async () => {
    await pick(page, 'Control+k', 'saved rep');
    await button(page, 'Add Saved Reply').click();
    await dialog.getByLabel('Name').fill('Outage');
    await dialog.getByLabel('Message').fill('Fixed, [FRIST_NAME]');
    await button(page, 'Save Reply').click();
    await expect(dialog.getByRole('alert')).toContainText('[FRIST_NAME] is not a placeholder');
    await dialog.getByLabel('Message').fill('Fixed, ');
    await button(page, '[FIRST_NAME]').click();
    await dialog.getByLabel('Set the status').selectOption('Resolved');
    await button(page, 'Save Reply').click();
    await expect(page.getByRole('main').getByRole('listitem')).toHaveText(
      'OutageResolvedFixed, [FIRST_NAME]',
    );
  });

  await test.step('a representative claims, mentions, hands back and goes away', async () => {
    const reps = await open(rep, alpha!.desk);
    await button(reps, 'Claim').click();
    await expect(queue(reps, 'Mine')).toHaveText('Mine 1');
    await reps.keyboard.type('nPlease look, @own');
    await reps.getByRole('option', { name: brand.owner.name }).waitFor();
    await reps.keyboard.press('Enter');
    await reps.keyboard.press('Control+Enter');
    await expect(
      reps
        .getByRole('article', { name: 'Note from' })
        .filter({ hasText: `Please look, @${brand.owner.name}` }),
    ).toBeVisible();
    expect((await brand.owner.call('GET', '/notifications')).notifications[0].message).toContain(
      'mentioned you',
    );
    await reps.keyboard.press('Escape');
    await reps.keyboard.press('h');
    await expect(queue(reps, 'Unassigned')).toHaveText('Unassigned 5');
    await button(reps, new RegExp(rep.name)).click();
    await reps.getByRole('menuitem', { name: 'Set yourself away' }).click();
    await expect(button(reps, new RegExp(rep.name))).toContainText('Away');
  });

  await test.step('a ticket is found, merged, tagged and snoozed, and the next resolved', async () => {
    const search = new Promise<Route>(
      (resolve) => void page.route('**/tickets?search=brav&*', resolve, { times: 1 }),
    );
    await page.keyboard.press('Control+k');
    await page.keyboard.type('brav');
    await expect(dialog.getByRole('option', { selected: true })).toContainText('Search tickets for');
    await (await search).continue();
    await expect(dialog.getByRole('option', { selected: true })).toContainText('Bravo');
    await checkScreen(page, 'palette');
    await page.keyboard.press('Enter');
    await expect(heading(page)).toHaveText('Bravo');
    await pick(page, 'm', 'Alpha');
    await button(page, 'Merge').click();
    await expect(heading(page)).toHaveText('Alpha');
    await expect(page.getByRole('log')).toContainText(`merged ticket #${bravo!.id} into this one`);
    await pick(page, 't', 'vendor');
    await expect(dialog.getByRole('option', { name: 'vendor' })).toHaveAttribute('aria-checked', 'true');
    await page.keyboard.press('Escape');
    await expect(button(page, 'Tags: vendor')).toBeVisible();
    await pick(page, 'z', 'Tomorrow');
    await expect(heading(page)).toHaveText('Echo');
    await page.keyboard.type('rSent and/or fixed');
    await page.keyboard.press('Control+Shift+Enter');
    await expect(heading(page)).toHaveText('Delta');
    await page.keyboard.press('4');
    await expect(ticketRows(page)).toHaveText([/Alpha.*vendor/]);

    const portal = await open(bravo!.customer, `${brand.portal}/customer-tickets/${bravo!.id}`);
    await portal.getByRole('link', { name: `ticket #${alpha!.id}` }).click();
    await expect(heading(portal)).toHaveText('Alpha');
  });

  await test.step('two rows are tagged, kept as a view and answered at once', async () => {
    const selectBoth = async () => {
      await expect(ticketRows(page)).toHaveCount(2);
      await page.getByLabel('Select all').check();
    };
    await page.keyboard.press('1');
    await expect(ticketRows(page)).toHaveCount(2);
    await page.keyboard.type('jxjx');
    await pick(page, 't', 'outage');
    await expect(rowOf(page, 'outage')).toHaveCount(2);
    await page.getByRole('button', { name: 'Filters' }).click();
    await page.getByLabel('Filter by tag').selectOption('outage');
    await button(page, 'Save as a view').click();
    await dialog.getByLabel('Name').fill('Vendor outage');
    await button(page, 'Save View').click();
    await expect(heading(page)).toHaveText('Vendor outage');
    await expect(queue(page, 'Vendor outage')).toHaveText('Vendor outage 2');
    await selectBoth();
    await page.keyboard.press('r');
    await dialog.getByLabel('Start from a saved reply').selectOption('Outage');
    await expect(dialog.getByRole('region', { name: 'Preview' })).toContainText('Fixed, Customer');
    await checkScreen(page, 'bulk-reply');
    await button(page, 'Send to 2 tickets').click();
    await expect(queue(page, 'Vendor outage')).toHaveText('Vendor outage');
  });

  await test.step('single keys can be switched off', async () => {
    await page.keyboard.press('Shift+?');
    await dialog.getByRole('switch').click();
    await page.keyboard.press('Escape');
    await page.keyboard.press('4');
    await page.keyboard.press('Control+k');
    await expect(dialog).toBeVisible();
    await expect(page).toHaveURL(/view=/);
  });
});

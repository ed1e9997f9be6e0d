import { checkScreen } from './support/checks.ts';
import { expect, test } from './support/test.ts';

test('a manager writes a rule as a sentence, and sees it act and fail', async ({ open, world }) => {
  const brand = await world.brand();
  const customer = await world.customer(brand);
  await customer.fileTicket('My café set never arrived');
  await customer.fileTicket('Which body fits?');
  const page = await open(await world.member(brand, 'manager'), brand.desk);
  const clause = (name: string) => page.getByRole('group', { name });
  const click = (name: string) => page.getByRole('button', { name, exact: true }).click();

  await page.getByRole('link', { name: 'Rules' }).click();
  await click('Add rule');
  await page.getByLabel('Name').fill('Lost parcels');
  await click('Add a condition');
  await clause('Condition 1').getByLabel('Value').fill('CAFE');
  await click('or…');
  await clause('Condition 1').getByLabel('Value').last().fill('redeliver');
  await clause('Action 1').getByLabel('Do').selectOption('reply');
  await page.getByLabel('Text', { exact: true }).fill('Sorry, [FIRST_NAM]!');
  await click('Add an action');
  await clause('Action 2').getByLabel('Do').selectOption('set_priority');
  await clause('Action 2').getByLabel('Value').selectOption('high');
  await page.reload();
  await click('Add rule');
  await expect(page.getByRole('region', { name: 'Recent tickets' })).toContainText(
    /1 of the last 2.*never arrived/,
  );
  await click('Save rule');
  await expect(clause('Action 1').getByRole('alert')).toContainText('[FIRST_NAM] is not a placeholder');
  await checkScreen(page, 'rule-editor');
  await page.getByLabel('Text', { exact: true }).fill('Sorry, [FIRST_NAME]!');
  await click('Save rule');
  await expect(
    page.getByText('contains “CAFE” or “redeliver”, reply “Sorry, [FIRST_NAME]!” and set'),
  ).toBeVisible();

  const remind = 'Remind after three days of waiting for the customer';
  await page.getByRole('switch', { name: remind }).click();
  await expect(page.getByRole('switch', { name: remind })).toBeChecked();
  await click(`Edit ${remind}`);
  await page.getByLabel('Quiet for', { exact: true }).fill('4');
  const { rules } = await brand.owner.call('GET', `${brand.api}/rules`);
  await brand.owner.call('PATCH', `${brand.api}/rules/${rules[2].id}`, { days: 2 });
  await click('Save rule');
  await expect(page.getByText('Someone else has changed the time')).toBeVisible();
  await checkScreen(page, 'rule-clash');
  await click('Save rule');
  await expect(page.getByText('has been quiet for 4 days')).toBeVisible();

  await brand.owner.call('POST', `${brand.api}/rules`, {
    name: 'Resend',
    trigger: 'ticket.created',
    actions: [{ type: 'redeliver' }],
  });
  const { id } = await customer.fileTicket('Please redeliver');
  await expect(page.getByText('This rule could not act')).toBeVisible();
  await checkScreen(page, 'rule-failed');
  await page.getByRole('link', { name: `Ticket #${id}`, exact: true }).click();
  await expect(page.getByText('Automatic reply, by the rule “Lost parcels”')).toBeVisible();
  await expect(page.getByText('Rule “Lost parcels” set the priority to High')).toBeVisible();
  await checkScreen(page, 'rule-thread');
});

test('hours and shifts are set, and a customer is told when to expect an answer', async ({ open, world }) => {
  const brand = await world.brand();
  const page = await open(brand.owner, `${brand.desk}/settings?tab=hours`);
  const click = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await page.getByLabel('Time zone').selectOption('Asia/Tokyo');
  await click('Weekdays, 9 to 5');
  await page.getByLabel('Friday to').fill('09:00');
  await page.getByLabel('Holidays').fill('2031-12-25');
  await click('Add holiday');
  await page.reload();
  await click('Save hours');
  await expect(page.getByRole('alert')).toContainText('Hours cannot end when they start');
  await page.getByLabel('Friday to').fill('02:00');
  await click('Save hours');
  await expect(page.getByText('Business hours saved')).toBeVisible();
  expect(await brand.owner.call('GET', `${brand.api}/business-hours`)).toMatchObject({
    time_zone: 'Asia/Tokyo',
    weekly: expect.arrayContaining([{ day: 5, from: '09:00', to: '02:00' }]),
    holidays: ['2031-12-25'],
  });
  await page.getByRole('switch', { name: 'Return the ticket to the queue' }).click();
  await expect(page.getByRole('switch', { name: 'Return the ticket to the queue' })).toBeChecked();

  const member = await world.member(brand, 'representative');
  const team = await open(member, `${brand.desk}/team`);
  await team.getByRole('button', { name: 'Edit the shifts of' }).click();
  await team.getByLabel('Time zone').selectOption('Europe/Berlin');
  await team.getByRole('button', { name: 'Weekdays, 9 to 5' }).click();
  await checkScreen(team, 'shifts');
  await team.getByRole('button', { name: 'Save shifts' }).click();
  await expect(page.getByText('Mon–Fri 09:00–17:00 · Europe/Berlin')).toBeVisible();
  await checkScreen(page, 'hours');

  const [receipt] = (await brand.owner.call('GET', `${brand.api}/rules`)).rules;
  await brand.owner.call('PATCH', `${brand.api}/rules/${receipt.id}`, { enabled: true });
  const customer = await world.customer(brand);
  const { id } = await customer.fileTicket('When will you answer?');
  const { due_at } = (await brand.owner.call('GET', `${brand.api}/tickets/${id}`)).ticket;
  const portal = await open(customer, `${brand.portal}/customer-tickets/${id}`);
  const browser = await portal.context().newCDPSession(portal);
  await browser.send('Emulation.setTimezoneOverride', { timezoneId: 'Asia/Kathmandu' });
  await portal.reload();
  const there = new Date(due_at).toLocaleTimeString('en-GB', {
    timeZone: 'Asia/Kathmandu',
    timeStyle: 'short',
  });
  const [hour, minute] = there.split(':').map(Number);
  await expect(portal.getByText('Expect our answer by')).toContainText(
    new RegExp(`${there}|${hour! % 12 || 12}:0?${minute}\\s[AP]M`),
  );
  await expect(portal.getByRole('heading', { name: /Automatic reply/ })).toBeVisible();
  await checkScreen(portal, 'answer-due');
});

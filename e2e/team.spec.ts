import { checkScreen } from './support/checks.ts';
import { confirmPrompt } from './support/prompts.ts';
import { expect, test } from './support/test.ts';
import { PASSWORD } from './support/world.ts';

test('a newcomer is invited by name, accepts from the IM, signs in, gets a ticket, is promoted and is removed', async ({
  world,
  open,
}) => {
  const brand = await world.brand();
  const newcomer = await world.avatar('Newcomer');
  const desk = await open(brand.owner, `${brand.desk}/team`);

  await desk.getByRole('button', { name: 'Invite Member' }).click();
  await desk.getByLabel('Avatar name or UUID').fill('nobody.atall');
  await desk.keyboard.press('Enter');
  await expect(desk.getByRole('alert')).toContainText('No avatar with that name');
  await desk.getByLabel('Avatar name or UUID').fill(newcomer.name.toLowerCase().replace(' ', '.'));
  await desk.keyboard.press('Enter');
  await expect(desk.getByRole('dialog')).toContainText(newcomer.uuid);
  await checkScreen(desk, 'invite');
  const im = await world.messageAfter(newcomer, /invites you/, () =>
    desk.getByRole('button', { name: 'Send Invitation' }).click(),
  );
  await expect(desk.getByText('Invitation sent successfully!')).toBeVisible();
  await desk.getByRole('button', { name: 'Done' }).click();
  await expect(desk.getByRole('region', { name: 'Pending Invitations' })).toContainText(newcomer.name);

  const link = /http\S+/.exec(im.text)![0];
  const page = await open(null, link, { width: 780 });
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Join ${brand.name} as Representative`);
  await expect(page).not.toHaveURL(new RegExp(new URL(link).searchParams.get('invitation')!));
  await page.reload();
  await expect(page.getByRole('button', { name: 'Accept' })).toBeVisible();
  await checkScreen(page, 'invitation');
  await page.getByRole('button', { name: 'Accept' }).click();
  await expect(page.getByText('Please log in to access your dashboard.')).toBeVisible();
  const row = desk.getByRole('row', { name: newcomer.name });
  await expect(row).toContainText('Representative');

  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(page.getByLabel('Avatar name')).toHaveValue(newcomer.name);
  const code = await world.codeAfter(newcomer, () => page.getByRole('button', { name: 'Send code' }).click());
  await page.getByLabel('Access code').fill(code);
  await page.getByRole('button', { name: 'Verify code' }).click();
  await page.getByLabel('New password').fill(PASSWORD);
  await page.getByLabel('Confirm password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Set Password' }).click();
  await page.getByRole('main').getByRole('link', { name: brand.name }).click();
  const tiles = page.getByRole('region', { name: 'Quick Actions' }).getByRole('link');
  await expect(tiles).toHaveText([/View Tickets/, /Brand's Team/]);

  await desk.getByRole('link', { name: 'Settings' }).click();
  await desk.getByLabel('Assign new tickets to').selectOption({ label: `${newcomer.name} (Representative)` });
  await desk.getByRole('button', { name: 'Assign', exact: true }).click();
  await expect(desk.getByText('Auto-assign setting saved successfully')).toBeVisible();
  const ticket = await (await world.customer(brand)).fileTicket('The left boot is missing');
  await tiles.first().click();
  await expect(page.getByRole('link', { name: 'The left boot is missing' })).toBeVisible();

  await desk.goBack();
  await row.getByRole('button', { name: 'Promote' }).click();
  await world.messageAfter(newcomer, /promoted to Manager/, () => desk.keyboard.press('Enter'));
  await expect(page.getByRole('link', { name: 'FAQs' })).toBeVisible();

  await row.getByRole('button', { name: 'Remove' }).click();
  await desk.getByRole('button', { name: 'Remove Member' }).click();
  await expect(desk.getByRole('dialog').getByRole('alert')).toHaveText([
    'Please select a team member to reassign tickets to.',
    'Name confirmation does not match.',
  ]);
  await checkScreen(desk, 'remove-member');
  await desk.getByLabel('Reassign their 1 active ticket to').selectOption({ index: 1 });
  await desk.getByLabel('to confirm').fill(newcomer.name);
  await world.messageAfter(newcomer, /removed you/, () => desk.keyboard.press('Enter'));
  await expect(desk.getByText('1 team member', { exact: true })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Brand not found' })).toBeVisible();
  expect((await brand.owner.call('GET', `${brand.api}/tickets/${ticket.id}`)).ticket.assigned_to).toBe(
    brand.owner.id,
  );
});

test('the team is sorted and its ratings read; invitations are resent, revoked and answered; a member leaves', async ({
  world,
  open,
}) => {
  const brand = await world.brand();
  const { owner, api } = brand;
  const [agent, invitee, customer] = [
    await world.member(brand, 'representative'),
    await world.signUp('Invitee'),
    await world.customer(brand),
  ];
  await world.member(brand, 'co-owner');
  for (const [rating, comment] of [
    [5, 'Quick and kind, thank you!'],
    [4, null],
  ] as const) {
    const { id } = await customer.fileTicket('Sample subject');
    await owner.call('PATCH', `${api}/tickets/${id}/quick-update`, { assigned_to: agent.id });
    await agent.call('POST', `${api}/tickets/${id}/replies`, { message: 'Sent again.', status: 'resolved' });
    await customer.call('POST', `${api}/customer-tickets/${id}/rate`, { rating, comment });
  }
  const invite = () => owner.call('POST', `${api}/invite`, { customer_uuid: invitee.uuid, role: 'manager' });
  await invite();

  const desk = await open(owner, `${brand.desk}/team`);
  const names = desk.getByRole('table').getByRole('link');
  await expect(names).toHaveText([/^Owner/, /^coowner/, /^representative/]);
  await desk.getByRole('button', { name: 'Avatar Name' }).click();
  await expect(names).toHaveText([/^coowner/, /^Owner/, /^representative/]);
  await desk.getByRole('button', { name: 'Avatar Name' }).click();
  await expect(names).toHaveText([/^representative/, /^Owner/, /^coowner/]);
  await expect(desk.getByRole('row', { name: agent.name })).toContainText('4.5 (2)');
  await checkScreen(desk, 'team');

  await desk.getByRole('button', { name: /Demote/ }).click();
  await expect(desk.getByLabel('Regenerate the HUD secret')).toBeChecked();
  await desk.getByRole('button', { name: 'Demote', exact: true }).click();
  await expect(desk.getByText('The HUD secret is new.')).toBeVisible();

  await names.first().click();
  await expect(desk.getByRole('heading', { level: 1 })).toHaveText(`${agent.name} - Performance Details`);
  await expect(desk.getByText('Quick and kind, thank you!')).toBeVisible();
  await checkScreen(desk, 'performance');
  await desk.getByRole('button', { name: 'Delete the rating' }).first().click();
  await confirmPrompt(desk);
  await expect(desk.getByRole('heading', { name: 'Individual Ratings (1)' })).toBeVisible();
  await desk.getByRole('button', { name: 'Back to Team' }).click();

  const page = await open(invitee, '/dashboard');
  const offer = page.getByRole('region', { name: 'You are invited' });
  await expect(offer).toContainText(brand.name);
  await world.messageAfter(invitee, /invites you/, () =>
    desk.getByRole('button', { name: 'Resend' }).click(),
  );
  await desk.getByRole('button', { name: 'Revoke' }).click();
  await confirmPrompt(desk);
  await expect(offer).toBeHidden();
  await invite();
  await offer.getByRole('button', { name: 'Decline' }).click();
  await expect(offer).toBeHidden();
  await invite();
  await offer.getByRole('button', { name: 'Accept' }).click();
  await page.getByRole('heading', { name: brand.name }).click();

  await page.getByRole('link', { name: "Brand's Team" }).click();
  await page.getByRole('button', { name: 'Leave Brand' }).click();
  await confirmPrompt(page);
  await expect(page.getByText('Create a new brand to get started')).toBeVisible();
  await expect(desk.getByText('3 team members')).toBeVisible();
});

test("a small laptop and the viewer's window show every column of the team without scrolling", async ({
  world,
  open,
}) => {
  const brand = await world.brand(undefined, { plan: null });
  await world.member(brand, 'manager');
  await world.member(brand, 'representative');
  const desk = await open(brand.owner, `${brand.desk}/team`);
  for (const width of [1100, 1024, 780]) {
    await desk.setViewportSize({ width, height: 900 });
    for (const name of ['Avatar Name', 'Role', 'Joined', 'Last seen', 'Tickets', 'Rating', 'Actions'])
      await expect(desk.getByRole('columnheader', { name })).toBeInViewport({ ratio: 0.99 });
  }
});

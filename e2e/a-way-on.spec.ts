import { checkScreen } from './support/checks.ts';
import { expect, test } from './support/test.ts';
import { PASSWORD } from './support/world.ts';
import { button, composer, fileTickets, ticketRows } from './tickets-support.ts';

test('a selection stays whole when a row leaves the page, and Next and Previous cross pages', async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const tickets = await fileTickets(
    world,
    brand,
    Array.from({ length: 25 }, (_, index) => `Sample ${index}`),
  );
  const page = await open(brand.owner, `${brand.desk}/tickets?sort=-id`);
  await expect(ticketRows(page)).toHaveCount(25);
  await page.getByLabel('Select all').check();
  await button(page, 'Priority').first().click();
  await fileTickets(world, brand, ['Newcomer']);
  await expect(page.getByText('25 selected, 1 not on this page')).toBeVisible();
  await page.getByRole('dialog').getByLabel('Priority').selectOption('High');
  await button(page, 'Apply').click();
  await expect
    .poll(async () => (await brand.owner.call('GET', `${brand.api}/tickets?priority=high`)).total)
    .toBe(25);

  await ticketRows(page).last().click();
  for (const [key, index] of [
    ['j', 0],
    ['k', 1],
    ['j', 0],
  ] as const) {
    await expect(page.getByRole('heading', { name: `Sample ${1 - index}`, exact: true })).toBeVisible();
    await page.keyboard.press(key);
    await expect(page).toHaveURL(tickets[index]!.desk);
  }
  await page.getByRole('link', { name: 'Back to tickets' }).click();
  await expect(page).toHaveURL(/page=2/);
});

test('a reload keeps each step that waits for a code, and an unknown address says so', async ({
  open,
  world,
}) => {
  const avatar = await world.avatar();
  const page = await open(null, '/nope');
  await expect(page.getByRole('heading', { name: 'Page Not Found' })).toBeVisible();
  await checkScreen(page, 'not-found');
  await page.goto('/login?by=code');
  await page.getByLabel('Avatar name').fill(avatar.name);
  const code = await world.codeAfter(avatar, () => button(page, 'Send code').click());
  await expect(button(page, 'Verify code')).toBeVisible();
  await page.reload();
  await page.locator('[autocomplete=one-time-code]').fill(code);
  await button(page, 'Verify code').click();
  await expect(button(page, 'Set Password')).toBeVisible();
  await page.reload();
  await expect(page.locator('[type=password]')).toHaveCount(2);
  for (const field of await page.locator('[type=password]').all()) await field.fill(PASSWORD);
  await button(page, 'Set Password').click();
  await expect(page).toHaveURL('/welcome');

  const brand = await world.brand();
  const desk = await open(brand.owner, `${brand.desk}/settings?tab=ownership`);
  await button(desk, 'Delete Brand').click();
  const confirmation = await world.codeAfter(brand.owner, () => button(desk, 'Send Code').click());
  await expect(desk.getByLabel('Confirmation code')).toBeVisible();
  await desk.reload();
  await desk.getByLabel('Confirmation code').fill(confirmation);
  await button(desk, 'Confirm Deletion').click();
  await expect.poll(() => brand.owner.call('GET', '/brands')).toEqual({ brands: [] });
});

test("a ticket is created in one click with the name typed last, and a view's filters change", async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const customer = await world.avatar();
  const { view } = await brand.owner.call('POST', `${brand.api}/views`, {
    name: 'Mine to do',
    filters: { priority: 'high', unread: true },
  });
  const page = await open(brand.owner, `${brand.desk}/tickets?priority=high&unread=true&view=${view.id}`);
  const dialog = page.getByRole('dialog');
  await button(page, 'Create Ticket').click();
  await dialog.getByLabel('Subject').fill('Asked at the store');
  await dialog.getByLabel('Description').fill('Sample text');
  await dialog.getByLabel('Customer UUID').fill(customer.name);
  await dialog.getByRole('button', { name: 'Create Ticket' }).click();
  await expect(dialog).toBeHidden();

  await button(page, 'Edit this view').click();
  await dialog.getByLabel('Priority').selectOption('Medium');
  await dialog.getByLabel('Only unread').uncheck();
  await checkScreen(page, 'edit-view');
  await button(page, 'Save View').click();
  await expect(ticketRows(page)).toContainText('Asked at the store');
  expect((await brand.owner.call('GET', `${brand.api}/views`)).views[0].filters).toEqual({
    priority: 'medium',
  });
});

test('a mention in another brand shows on the bell, and a merge out of reach links nowhere', async ({
  open,
  world,
}) => {
  const [brand, other] = [await world.brand(), await world.brand()];
  const rep = await world.member(brand, 'representative');
  await world.member(other, 'manager', rep);
  const [gone, kept] = await fileTickets(world, brand, ['Goes', 'Stays']);
  const [there] = await fileTickets(world, other, ['Elsewhere']);
  await gone!.update({ assigned_to: rep.id });
  await rep.call('POST', '/notifications/mark-all-read', {});
  const page = await open(rep, gone!.desk);
  await composer(page).fill('Half written');
  await brand.owner.call('POST', `${gone!.api}/merge`, { into: kept!.id });
  await expect(page.getByText('which is not open to you')).toBeVisible();
  await expect(page.getByText('Half written')).toBeVisible();

  await other.owner.call('POST', `${there!.api}/internal-notes`, { noteText: `@${rep.name} please look` });
  await button(page, /^Notifications.*1 elsewhere/).click();
  const link = page.getByRole('link', { name: `1 unread in ${other.name}` });
  await expect(link).toBeVisible();
  await checkScreen(page, 'bell-elsewhere');
  await link.click();
  await page.getByRole('link', { name: `ticket #${there!.id}` }).click();
  await expect(page).toHaveURL(there!.desk);
});

test("shortcuts work under a Russian layout, and an input method's keys stay its own", async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const page = await open(brand.owner, `${brand.desk}/tickets`);
  await expect(button(page, 'Create Ticket')).toBeVisible();
  await page.locator('body').dispatchEvent('keydown', { key: 'с', code: 'KeyC' });
  const subject = page.getByRole('dialog').getByLabel('Subject');
  await subject.dispatchEvent('keydown', { key: 'Escape', isComposing: true });
  await subject.fill('Still open');

  await page.goto(`${brand.desk}/faqs`);
  await button(page, 'Add New FAQ').click();
  await button(page, 'Link').click();
  const address = page.getByLabel('Link address');
  await address.fill('example.com');
  await address.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await address.dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await address.fill('example.com/more');
});

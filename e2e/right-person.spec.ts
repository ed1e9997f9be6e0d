import { checkScreen } from './support/checks.ts';
import { expect, test } from './support/test.ts';
import { button } from './tickets-support.ts';

test("another avatar's spent link says so, a fresh one reaches their ticket, and no tab mixes the two", async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const [first, second] = [await world.customer(brand), await world.customer(brand)];
  await first.fileTicket('Of the first');
  const { id } = await second.fileTicket('Of the second');
  const link = await world.touchKiosk(brand, second);
  await world.call('GET', `/customer-token-by-code${new URL(link).search}`);

  const tab = await open(first, brand.portal, { width: 390 });
  await expect(tab.getByRole('banner')).toContainText(`Signed in as ${first.name}`);
  await expect(tab.getByText('Of the first')).toBeVisible();
  await tab.getByLabel('Subject').fill('Drafted by the first');
  await checkScreen(tab, 'portal-signed-in');

  const page = await tab.context().newPage();
  await page.goto(`${link}&ticketId=${id}`);
  await expect(page).toHaveURL(/spent/);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Invalid or expired code.' })).toBeVisible();
  await expect(page.getByRole('link', { name: `Continue as ${first.name}` })).toBeVisible();
  await checkScreen(page, 'spent-link');
  await page.getByRole('link', { name: 'Get a new link' }).click();
  await page.getByLabel('Avatar name').fill(second.name);
  const im = await world.messageAfter(second, /customer-short/, () => button(page, 'IM me a link').click());
  await page.goto(im.url!);
  await expect(page.getByRole('heading', { name: 'Of the second' })).toBeVisible();

  await expect(tab.getByRole('banner')).toContainText(`Signed in as ${second.name}`);
  expect(await tab.getByText('Of the first').count()).toBe(0);
  await expect(tab.getByText('Of the second')).toBeVisible();
  await expect(tab.getByLabel('Subject')).toHaveValue('');
  await button(tab, 'Sign out').click();
  await expect(page.getByRole('heading', { name: 'Sign in with your avatar' })).toBeVisible();
  await expect(tab.getByText('Of the second')).toBeHidden();
});

test("a member who signs in from another tab gets none of the last one's open form", async ({
  open,
  world,
}) => {
  const brand = await world.brand();
  const manager = await world.member(brand, 'manager');
  const page = await open(brand.owner, `${brand.desk}/tickets`);
  await button(page, 'Create Ticket').click();
  await page.getByLabel('Subject').fill('Drafted by the owner');

  const other = await page.context().newPage();
  await other.goto('/healthz');
  await other.evaluate(({ user, token }) => {
    localStorage.setItem('user', user);
    localStorage.setItem('token', token);
  }, manager.storage);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByRole('button', { name: manager.name })).toBeVisible();
  await button(page, 'Create Ticket').click();
  await expect(page.getByLabel('Subject')).toHaveValue('');
});

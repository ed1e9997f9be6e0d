import { checkScreen } from './support/checks.ts';
import { expect, test } from './support/test.ts';

test("a merchant starts the store's avatar, and a customer's IM and notecard become tickets", async ({
  world,
  open,
}) => {
  const brand = await world.brand();
  const desk = await open(brand.owner, `${brand.desk}/settings?tab=channels`);
  await desk.getByRole('switch', { name: 'IMs open tickets' }).click();
  await desk.getByRole('button', { name: 'Get the command' }).click();
  const command = await desk.getByLabel('Command', { exact: true }).innerText();

  const shopper = await world.call('POST', '/sandbox/avatars', { name: `Sample Writer${brand.id}` });
  const account = `Sample Support${brand.id}`;
  const grid = await open(brand.owner, `/sandbox?avatar=${shopper.uuid}`);
  await grid.getByRole('button', { name: 'Start one' }).click();
  await grid.getByLabel('Account', { exact: true }).fill(account);
  await grid.getByLabel('Command').fill(command);
  await grid.getByRole('button', { name: 'Start and pair' }).click();
  await grid.getByLabel(`IM to ${account}`).fill('It never arrived');
  await grid.keyboard.press('Enter');
  await expect(grid.getByText('We have your message')).toBeVisible();
  await grid
    .getByRole('listitem')
    .filter({ hasText: `IM to ${account}` })
    .getByRole('button', { name: 'Drop a notecard' })
    .click();
  await grid.getByRole('dialog').getByLabel('Name').fill('Wrong size');
  await grid.getByRole('dialog').getByLabel('Text').fill('The sleeves are short.');
  await grid.getByRole('button', { name: 'Drop it' }).click();
  await expect(grid.getByText('We have your message')).toHaveCount(2);
  await checkScreen(grid, 'sandbox-store-avatar');

  await expect(desk.getByText('Online', { exact: true })).toBeVisible();
  await checkScreen(desk, 'store-avatar');
  const { tickets } = await brand.owner.call('GET', `${brand.api}/tickets?search=sleeves`);
  await desk.goto(`${brand.desk}/tickets/${tickets[0].id}`);
  await expect(desk.getByRole('definition').filter({ hasText: 'Notecard' })).toBeVisible();
});

test('a visitor writes first, and nothing reaches the queue until their code does', async ({
  world,
  open,
}) => {
  const brand = await world.brand();
  await brand.owner.call('PATCH', `${brand.api}/channel-settings`, { web_sign_in_enabled: true });
  const buyer = await world.call('POST', '/sandbox/avatars', { name: `Sample Buyer${brand.id}` });
  const queue = async () => (await brand.owner.call('GET', `${brand.api}/tickets`)).tickets;

  const page = await open(null, `/brands/${brand.id}`, { width: 390 });
  await page.locator('[name=subject]').fill('From the Marketplace');
  await page.getByLabel('Description').fill('It never arrived.');
  const submit = page.locator('form:has([name=subject]) [type=submit]');
  await submit.click();
  await page.getByLabel('Avatar name').fill(buyer.name);
  await page.keyboard.press('Enter');
  await expect(page.getByText(`A code was sent to ${buyer.name}`)).toBeVisible();

  await page.reload();
  await submit.click();
  await page.getByLabel('Six-digit code').fill('wrong');
  await page.keyboard.press('Enter');
  await expect(page.getByText('4 attempts remaining')).toBeVisible();
  await checkScreen(page, 'web-sign-in');
  expect(await queue()).toEqual([]);

  await expect.poll(() => world.inbox(buyer)).toHaveLength(1);
  await page.getByLabel('Six-digit code').fill(/\d{6}/.exec((await world.inbox(buyer))[0]!.text)![0]);
  await page.keyboard.press('Enter');
  await expect(page.getByText(/Ticket #\d+ submitted/)).toBeVisible();
  expect(await queue()).toMatchObject([{ subject: 'From the Marketplace', channel: 'web' }]);
});

import type { Page, Route } from '@playwright/test';
import { HOUR } from '#contracts/platform/time.ts';
import { checkScreen } from './support/checks.ts';
import { createDemoProcess, createDeskProcess } from './support/demo.ts';
import { expect, test } from './support/test.ts';
import { createWorld, PASSWORD, type Staff, type World } from './support/world.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const balance = (page: Page, whose: string) => page.getByRole('main').getByLabel(`${whose} balance`);
const loseTheAnswer = (route: Route) => route.fetch().then(() => route.abort());

test('an owner pays the terminal, moves L$ to the brand, subscribes, extends and changes plan', async ({
  world,
  open,
}) => {
  const brand = await world.brand(undefined, { plan: null });
  const page = await open(brand.owner, `${brand.desk}/subscription`);
  const dialog = page.getByRole('dialog');
  const current = page.getByRole('region', { name: 'Current Subscription' });
  await expect(balance(page, 'Personal')).toHaveText('L$0');
  await expect(page.getByText('Trial Active')).toBeVisible();
  await expect(page.getByLabel('Payment PIN')).toHaveText(/^\d{4}$/);
  const pin = await page.getByLabel('Payment PIN').textContent();

  const sandbox = await open(brand.owner, `/sandbox?avatar=${brand.owner.uuid}`);
  const terminal = sandbox.getByRole('listitem').filter({ has: button(sandbox, 'Pay') });
  await terminal.getByRole('button', { name: 'Touch' }).click();
  await expect(sandbox.getByText(`Your PIN is ${pin}.`)).toBeVisible();
  await terminal.getByRole('button', { name: 'Pay' }).click();
  await sandbox.getByLabel('Amount (L$)').fill('50');
  await sandbox.keyboard.press('Enter');
  await expect(balance(page, 'Personal')).toHaveText('L$50');
  await button(sandbox, 'Wear the payment HUD').click();
  await expect(sandbox.getByText(`Balance L$50 · PIN ${pin}`)).toBeVisible();
  await sandbox.close();

  await button(page, 'Subscribe to Plan').click();
  await expect(dialog).toContainText('The brand balance is L$1 short. The personal balance has enough.');
  await expect(button(page, 'Pay L$1')).toBeDisabled();
  await button(page, 'Use the personal balance').click();
  await expect(button(page, 'Pay L$1')).toBeEnabled();
  await button(page, 'Cancel').click();

  await button(page, 'Transfer Funds').click();
  for (const [amount, refusal] of [
    ['1.5', 'Please enter a valid amount'],
    ['51', 'Transfer failed: The personal balance is L$50, which is L$1 short of L$51.'],
  ] as const) {
    await dialog.getByLabel('Amount (L$)').fill(amount);
    await button(page, 'Transfer').click();
    await expect(dialog).toContainText(refusal);
  }
  await checkScreen(page, 'transfer-funds');
  await dialog.getByLabel('Amount (L$)').fill('20');
  await button(page, 'Transfer').dblclick();
  await expect(balance(page, 'Brand')).toHaveText('L$20');
  await expect(balance(page, 'Personal')).toHaveText('L$30');

  await button(page, 'Subscribe to Plan').click();
  await dialog.getByLabel('Payment period').selectOption('3 months');
  await expect(dialog).toContainText('Free trial days kept14');
  await page.route('**/subscribe', loseTheAnswer, { times: 1 });
  await button(page, 'Pay L$3').click();
  await expect(dialog).toContainText('Payment not confirmed');
  await expect(dialog).not.toContainText('Subscription Failed');
  await checkScreen(page, 'unconfirmed-payment');
  await expect(dialog).toContainText('Current');
  await button(page, 'Pay L$3').click();
  await expect(current).toContainText('Basic, L$1 a month');
  await expect(balance(page, 'Brand')).toHaveText('L$17');

  await button(page, 'Extend Subscription').click();
  await dialog.getByLabel('Payment period').selectOption('1 year');
  await button(page, 'Pay L$12').click();
  await expect(balance(page, 'Personal')).toHaveText('L$18');

  await button(page, 'Change Plan').click();
  await dialog.getByRole('radio', { name: /^Enterprise/ }).check();
  await expect(button(page, 'Pay L$3')).toBeEnabled();
  await expect(dialog).toContainText(/L\$15, added as 15\d days/);
  const promised = await dialog.locator('time').textContent();
  await checkScreen(page, 'change-plan');
  await button(page, 'Pay L$3').click();
  await expect(current).toContainText(`Enterprise, L$3 a monthPaid until${promised}`);

  await current.getByRole('button', { name: 'Settings' }).click();
  await dialog.getByRole('switch').click();
  await expect(dialog.getByLabel('Renewal period')).toHaveValue('3_months');
  await dialog.getByLabel('Renewal period').selectOption('1 month');
  await checkScreen(page, 'renewal');
  await button(page, 'Save').click();
  await expect(current).toContainText('Auto-renewalOn');
  expect((await brand.owner.call('GET', `/subscriptions/${brand.id}`)).payment_period).toBe('1_month');
  await expect(page.getByRole('region', { name: 'Subscription History' }).getByRole('listitem')).toHaveCount(
    3,
  );
  await checkScreen(page, 'subscription');

  await page.goto('/dashboard?view=myAccount');
  await expect(page.getByRole('region', { name: 'My Brands' })).toContainText('L$14');
  await button(page, 'View History').click();
  await expect(dialog.getByRole('listitem')).toHaveCount(5);
  await checkScreen(page, 'transactions');
  await dialog.getByLabel('Type').selectOption('Transfer');
  await expect(dialog.getByRole('listitem')).toHaveText([/Transfer to .*−L\$20/]);
  await dialog.getByRole('searchbox').fill('terminal');
  await expect(dialog).toContainText('No transactions found.');
});

test('a transfer whose answer is lost is made once, however it is retried, and can be made again later', async ({
  world,
  open,
}) => {
  const brand = await world.brand(undefined, { plan: null });
  await world.payTerminal(brand.owner, 100);
  const page = await open(brand.owner, `${brand.desk}/subscription`);
  let now = Date.now();
  const anHourPasses = () => page.clock.setFixedTime((now += HOUR));
  const fillIn = async () => {
    await button(page, 'Transfer Funds').click();
    await page.getByLabel('Amount (L$)').fill('10');
  };
  const sendInVain = async () => {
    await page.route('**/transfer', loseTheAnswer, { times: 1 });
    await Promise.all([page.waitForEvent('requestfailed'), button(page, 'Transfer').click()]);
    await expect(page.getByRole('dialog')).toContainText('may have gone through');
  };

  await fillIn();
  await sendInVain();
  await anHourPasses();
  await sendInVain();
  await page.reload();
  await fillIn();
  await sendInVain();
  await button(page, 'Cancel').click();
  expect((await brand.owner.call('GET', '/wallet/balance')).balance_l).toBe(90);

  await anHourPasses();
  await fillIn();
  await button(page, 'Transfer').click();
  await expect(balance(page, 'Personal')).toHaveText('L$80');
});

test("a brand that arrives on a trial takes a free slot in its new owner's plan", async ({ world, open }) => {
  const [{ owner }, gift] = await Promise.all([world.brand(), world.brand(undefined, { plan: null })]);
  await world.member(gift, 'manager', owner);
  const confirmationCode = await world.codeAfter(gift.owner, () =>
    gift.owner.call('POST', `${gift.api}/initiate-transfer`, { newOwnerId: owner.id }),
  );
  await gift.owner.call('POST', `${gift.api}/confirm-transfer`, { confirmationCode });
  const page = await open(owner, `${gift.desk}/subscription`);
  await expect(page.getByText('Your Pro plan has a free slot')).toBeVisible();
  await checkScreen(page, 'free-slot');
  await button(page, 'Use the slot').click();
  await expect(page.getByRole('region', { name: 'Current Subscription' })).toContainText('Pro, L$2 a month');
  await expect(button(page, 'Use the slot')).toBeHidden();
});

/** A demo of its own, as skipping months or switching billing off would spoil the others'. */
function useOwnDemo(create = createDemoProcess) {
  const own = {} as { url: string; world: World };
  let demo: Awaited<ReturnType<typeof createDemoProcess>>;
  test.beforeAll(async () => {
    demo = await create();
    await demo.start();
    Object.assign(own, { url: demo.url, world: createWorld(demo.url) });
  });
  test.afterAll(() => demo.remove());
  return {
    own,
    visit: async (page: Page, { name }: Staff, path: string) => {
      const { token, user } = await own.world.call('POST', '/login', {
        avatarName: name,
        password: PASSWORD,
      });
      await page.goto(`${own.url}/healthz`);
      await page.evaluate((storage) => void Object.assign(localStorage, storage), {
        token,
        user: JSON.stringify(user),
      });
      await page.goto(own.url + path);
    },
  };
}

test.describe('as time passes', () => {
  const { own, visit } = useOwnDemo();
  const skip = (days: number) => own.world.call('POST', '/sandbox/clock', { advance_seconds: days * 86_400 });

  test('banners follow a trial to its hiding, and paying restores the brand', async ({ page }) => {
    const brand = await own.world.brand(undefined, { plan: null });
    await visit(page, brand.owner, `${brand.desk}/tickets`);
    const customer = await own.world.customer(brand);
    for (let number = 1; number <= 5; number++) await customer.fileTicket(`Sample ticket ${number}`);
    await expect(page.getByText('Trial Limitation Reached')).toBeVisible();
    await expect(button(page, 'Create Ticket')).toBeDisabled();
    await checkScreen(page, 'quota');

    for (const [days, title] of [
      [11, 'Trial Ending Soon'],
      [4, 'Grace Period Active'],
      [7, 'Trial Expired'],
      [30, 'Brand Temporarily Hidden'],
    ] as const) {
      await skip(days);
      await visit(page, brand.owner, brand.desk);
      await expect(page.getByText(title)).toBeVisible();
      if (title === 'Grace Period Active') await checkScreen(page, 'grace');
    }
    await expect(page.getByRole('navigation', { name: 'Main' })).not.toContainText('Tickets');
    await checkScreen(page, 'hidden');

    await own.world.payTerminal(brand.owner, 5);
    await page.getByRole('link', { name: 'Upgrade to Restore' }).click();
    await button(page, 'Subscribe to Plan').click();
    await page.getByLabel('Pay from').selectOption('personal');
    await button(page, 'Pay L$1').click();
    await page.getByRole('link', { name: /^Tickets/ }).click();
    await expect(page.getByText('Sample ticket 5')).toBeVisible();
  });

  test('a purged brand is taken off the list, with no talk of what it would lose', async ({ page }) => {
    const brand = await own.world.brand(undefined, { plan: null });
    // The purge waits for its two warnings.
    for (const days of [112, 23, 8]) await skip(days);
    await visit(page, brand.owner, brand.desk);
    await expect(page.getByText('Brand Permanently Deleted')).toBeVisible();
    await button(page, 'Remove from My Brands').click();
    const dialog = page.getByRole('dialog', { name: `Remove ${brand.name} from your brands?` });
    await expect(dialog).toContainText('already gone');
    await expect(dialog).not.toContainText(/L\$|disappear/);
    const code = await own.world.codeAfter(brand.owner, () => button(page, 'Send Code').click());
    await dialog.getByLabel('Confirmation code').fill(code);
    await button(page, 'Confirm Removal').click();
    await expect(page.getByText('Create a new brand to get started')).toBeVisible();
  });
});

test.describe('with billing off', () => {
  const { own, visit } = useOwnDemo(() => createDeskProcess(() => ({ BILLING: 'off' })));

  test('no page speaks of money', async ({ page }) => {
    const brand = await own.world.brand(undefined, { plan: null });
    const money = /L\$|subscription|trial|wallet|days remaining|pricing/i;
    await page.goto(own.url);
    await expect(page.getByRole('link', { name: 'Get Started' }).first()).toBeVisible();
    await expect(page.locator('body')).not.toContainText(money);
    await visit(page, brand.owner, '/dashboard');
    for (const [path, landmark] of [
      ['/dashboard', brand.name],
      [`${brand.desk}/subscription`, 'Quick Actions'],
      [`${brand.desk}/setup-guide`, 'Kiosk Setup'],
      [`${brand.desk}/settings`, 'Auto-Assign'],
      [`${brand.desk}/settings?tab=ownership`, 'Ownership Transfer'],
      ['/dashboard?view=myAccount', 'Danger Zone'],
    ] as const) {
      await page.goto(own.url + path);
      await expect(page.getByRole('heading', { name: landmark })).toBeVisible();
      await expect(page.getByRole('link', { name: 'Sandbox', exact: true })).toBeVisible();
      await expect(page.locator('body')).not.toContainText(money);
    }
  });
});

import type { Locator, Page, PageScreenshotOptions } from '@playwright/test';
import sharp from 'sharp';
import { packagePath } from '#server/platform/package-root.ts';
import { sampleOwner, SUBJECT } from '../support/sample-store.ts';
import { expect, test } from '../support/test.ts';
import { followTour } from '../support/tour.ts';

const DESK = '/dashboard/brands/1';

/** The picture's name, the screen's address, and text that shows once it has loaded. */
const SCREENS = [
  ['setup', 'setup-guide', 'Get the kiosk script'],
  ['team', 'team', 'Rhea Sample'],
  ['paying', 'subscription', 'Personal balance'],
  ['queue', 'tickets?queue=needs_reply', 'Juniper Example'],
  ['rules', 'rules', 'Send a receipt'],
  ['sales', 'store?tab=sales', 'Past sales'],
  ['products', 'store', 'Bramble Boots'],
  ['delivery', 'store?tab=delivery', 'Gives “Aster Jacket”'],
  ['faqs', 'faqs', 'My purchase never arrived'],
  ['templates', 'notification-templates', 'Status change'],
  ['store-avatar', 'settings?tab=channels', 'Fernhollow Support'],
  ['insights', 'insights', 'By tag'],
] as const;

const SALES = `Date,Item,Price,Buyer
2024-04-03T14:05:00Z,Willow Skirt,199,Sample Buyer
2024-04-04T09:30:00Z,Heron Coat,399,Sample Friend`;

const HISTORY = `Timestamp,What is your Second Life name?,Describe your problem
2024-04-03T14:05:00Z,Sample Buyer,My gown never came
2024-04-04T09:30:00Z,Sample Friend,The hat is too small`;

type Clip = PageScreenshotOptions['clip'];

async function save(view: Page | Locator, path: string, clip?: Clip) {
  const page = 'page' in view ? view.page() : view;
  await expect(page.locator('.animate-pulse:not(.rounded-full), [aria-busy=true]')).toHaveCount(0);
  await page.mouse.move(0, 0);
  await page.waitForLoadState('networkidle');
  const picture = await view.screenshot({ animations: 'disabled', clip });
  await sharp(picture)
    .webp({ quality: 78, effort: 6 })
    .toFile(packagePath(`${path}.webp`));
}

const forManual = (view: Page | Locator, name: string, clip?: Clip) =>
  save(view, `docs/merchant/images/${name}`, clip);

test('a purchase is redelivered from its ticket', async ({ open }) => {
  const { portal, desk } = await followTour(await open(null, '/sandbox'));
  await desk
    .getByRole('textbox', { name: 'Reply' })
    .fill('Sorry about that! A fresh pair is on its way to you.');
  await desk.keyboard.press('Control+Enter');
  await expect(desk.getByRole('log')).toContainText('IM sent');
  await desk.reload();
  await expect(desk.getByRole('log')).toContainText('IM sent');
  await forManual(desk, 'redelivery', { x: 550, y: 0, width: 890, height: 385 });
  for (const theme of ['dark', 'light']) {
    await desk.evaluate((name) => void (document.documentElement.dataset.theme = name), theme);
    await save(desk, `src/web/features/app/landing/desk-${theme}`);
  }

  await portal.setViewportSize({ width: 1100, height: 1000 });
  await portal.goto('/brands/1');
  await expect(portal.getByRole('region', { name: 'Your purchases' })).toBeVisible();
  await forManual(portal, 'portal');
});

test("the sample store's screens", async ({ open, world }) => {
  const owner = await sampleOwner(world);
  const page = await open(owner, DESK);
  const main = page.getByRole('main');
  const visit = async (address: string, shows: string) => {
    await page.goto(`${DESK}/${address}`);
    await expect(main).toContainText(shows);
  };
  await page.setViewportSize({ width: 1180, height: 660 });
  for (const [name, address, shows] of SCREENS) {
    await visit(address, shows);
    await forManual(main, name);
  }

  await page.setViewportSize({ width: 1280, height: 860 });
  for (const [name, address, card, text] of [
    ['importing-sales', 'store?tab=sales', 'Past sales', SALES],
    ['importing-history', 'settings?tab=import', 'Import your history', HISTORY],
  ] as const) {
    await visit(address, card);
    const region = page.getByRole('region', { name: card });
    const file = { name: 'sample.csv', mimeType: 'text/csv', buffer: Buffer.from(text) };
    await region.locator('input[type=file]').setInputFiles(file);
    await expect(region).toContainText('Sample Friend');
    await forManual(region, name);
  }

  const openTicket = async (subject: string) => {
    const [{ id }] = (await owner.get(`/brands/1/tickets?search=${encodeURIComponent(subject)}`)).tickets;
    await visit(`tickets/${id}`, subject);
    await expect(page.getByRole('region', { name: 'Purchases' })).toBeVisible();
  };
  await openTicket(SUBJECT);
  await forManual(main, 'ticket');
  await page.getByRole('region', { name: 'Customer' }).locator('[aria-haspopup]').first().click();
  await expect(page.getByRole('menu')).toBeVisible();
  await forManual(page, 'customer', { x: 520, y: 0, width: 760, height: 400 });
  await openTicket('Paid twice for the Larkspur gown');
  await page.keyboard.press('f');
  await expect(page.getByLabel('Amount in L$')).toBeVisible();
  await forManual(page.getByRole('dialog'), 'refund');
});

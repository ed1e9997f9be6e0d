import { checkScreen } from './support/checks.ts';
import { sampleOwner } from './support/sample-store.ts';
import { expect, test } from './support/test.ts';
import { followTour } from './support/tour.ts';

test('the landing page leads to login, and remembers its theme', async ({ open }) => {
  const page = await open(null, '/');
  await expect(page.getByText('Sample testimonial')).toHaveCount(3);
  await expect(page.getByText('Most Popular')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await page.getByRole('button', { name: 'Switch to the light theme' }).click();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await page.getByRole('link', { name: 'Start Free Trial' }).first().click();
  await expect(page).toHaveURL('/login?by=code');
});

test('the gallery shows the primitives, and its dialogs answer to the keyboard', async ({ open }) => {
  const page = await open(null, '/ui-test');
  const confirm = page.getByRole('button', { name: 'Confirm' });
  await expect(confirm).toBeVisible();
  await confirm.click();
  await expect(page.getByRole('button', { name: 'Delete' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(confirm).toBeFocused();
  await expect(page.getByText('A sample message.')).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Delete' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText('A sample message.')).toBeVisible();
});

test("the sandbox's tour leads from “it never came” to the item", async ({ open }) => {
  const page = await open(null, '/sandbox');
  await followTour(page);
  await expect(page.getByRole('listitem').filter({ hasText: 'Inventory offer' })).toContainText(
    'Sorrel Jeans',
  );
  await checkScreen(page, 'sandbox');
});

test('a screen leads to its heading in the manual, which needs no sign-in', async ({ open, world }) => {
  const desk = await open(await sampleOwner(world), '/dashboard/brands/1/saved-replies');
  const address = await desk.getByRole('link', { name: 'Help', exact: true }).getAttribute('href');
  const page = await open(null, address!, { width: 390 });
  await expect(page.getByRole('heading', { name: 'Use saved replies' })).toBeInViewport();
  await page.locator('summary').click();
  await page.getByRole('navigation').getByRole('link', { name: 'Redeliver a purchase' }).click();
  await expect(page).toHaveTitle(/^Redeliver a purchase/);
  await expect(page.getByRole('article').getByRole('img').first()).toHaveJSProperty('naturalWidth', 890);
  await checkScreen(page, 'manual');
});

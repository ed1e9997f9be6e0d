import { checkScreen } from './support/checks.ts';
import { expect, test } from './support/test.ts';

test('the landing page leads to login, and remembers its theme', async ({ open }) => {
  const page = await open(null, '/');
  await expect(page.getByText('Sample testimonial')).toHaveCount(3);
  await expect(page.getByText('Most Popular')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await checkScreen(page, 'landing');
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
  await checkScreen(page, 'gallery');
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

test("the sandbox's tour starts at the sample brand's portal", async ({ open }) => {
  const page = await open(null, '/sandbox');
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Fernhollow Atelier kiosk' })
    .getByRole('button', { name: 'Touch' })
    .click();
  await expect(page.getByRole('link', { name: 'Go to page' })).toBeVisible();
  await checkScreen(page, 'sandbox');
  const [portal] = await Promise.all([
    page.context().waitForEvent('page'),
    page.getByRole('link', { name: 'Go to page' }).click(),
  ]);
  await expect(portal.getByText('You are signed in as Visitor Sample.')).toBeVisible();
  await expect(portal).toHaveURL('/brands/1');
  await checkScreen(portal, 'portal');
});

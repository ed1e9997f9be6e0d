import type { Page } from '@playwright/test';
import { checkScreen } from './support/checks.ts';
import { expect, test } from './support/test.ts';
import { PASSWORD } from './support/world.ts';

async function logIn(page: Page, name: string, password: string) {
  await page.getByLabel('Avatar name').fill(name);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'LOG IN WITH PASSWORD' }).click();
}

test('a deep link survives login, and logout ends the session', async ({ open, world }) => {
  const brand = await world.brand();
  const page = await open(null, `${brand.desk}/setup-guide`);
  await page.getByRole('link', { name: 'Log in to continue' }).click();
  await expect(page.getByRole('button', { name: /Odette Sample/ })).toBeVisible();
  await logIn(page, brand.owner.name.toLowerCase().replace(' ', '.'), PASSWORD);
  await expect(page.getByRole('heading', { name: 'Brand Setup Guide' })).toBeVisible();

  await page.goto('/login');
  await expect(page).toHaveURL(`${brand.desk}/setup-guide`);

  const token = await page.evaluate(() => localStorage.getItem('token'));
  await page.getByRole('button', { name: brand.owner.name }).click();
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await expect(page).toHaveURL('/');
  expect(
    (await page.request.get('/api/me', { headers: { authorization: `Bearer ${token}` } })).status(),
  ).toBe(401);
});

test('a locked password is reset with an in-world code', async ({ open, world }) => {
  const user = await world.signUp();
  const elsewhere = await open(user, '/dashboard');
  await expect(elsewhere.getByText('Create a new brand to get started')).toBeVisible();

  const page = await open(null, '/login');
  for (const left of [4, 3, 2, 1]) {
    await logIn(page, user.name, 'Wrong-Guess-9');
    await expect(
      page.getByText(`${left} attempt(s) remaining before password login is locked.`),
    ).toBeVisible();
  }
  await logIn(page, user.name, 'Wrong-Guess-9');
  await expect(page.getByText('Password login is locked for 15 minutes')).toBeVisible();

  await page.getByRole('button', { name: 'Reset password with a code' }).click();
  const code = await world.codeAfter(user, () =>
    page.getByRole('button', { name: 'Send reset code' }).click(),
  );
  await page.getByLabel('Access code').fill(` ${code.slice(0, 3)} ${code.slice(3)}`);
  await page.getByLabel('New password').fill('Brand-New-Key-8');
  await page.getByLabel('Confirm password').fill('Brand-Old');
  await expect(page.getByText('Passwords do not match.')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Reset password' })).toBeDisabled();
  await checkScreen(page, 'login-reset');
  await page.getByLabel('Confirm password').fill('Brand-New-Key-8');
  await page.getByRole('button', { name: 'Reset password' }).click();
  await expect(page.getByText('Password reset successful!')).toBeVisible();
  await expect(elsewhere).toHaveURL('/');

  await logIn(page, user.name, 'Brand-New-Key-8');
  await expect(page).toHaveURL('/dashboard');
});

test('a lost connection keeps the session, and Retry recovers', async ({ open, world }) => {
  const { owner, name } = await world.brand();
  const page = await open(owner, '/sandbox');
  await page.route('**/api/**', (route) => route.abort());
  await page.goto('/dashboard');
  await expect(page.getByRole('alert')).toContainText('Network error');
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByRole('heading', { name })).toBeVisible();
});

test('the sample owner switches brands, and Back reaches the picker', async ({ open }) => {
  const page = await open(null, '/login');
  await page.getByRole('button', { name: /Odette Sample/ }).click();
  await expect(page.getByRole('heading', { name: 'Lantern & Loom' })).toBeVisible();
  await page.getByRole('link', { name: /Fernhollow Atelier/ }).click();
  await expect(page).toHaveURL('/dashboard/brands/1');
  await page.goBack();
  await page.getByRole('link', { name: /Lantern & Loom/ }).click();
  await page.getByRole('button', { name: /Switch brand/ }).click();
  await expect(page.getByRole('menuitemradio', { name: /Lantern/ })).toBeChecked();
  await page.getByRole('menuitemradio', { name: /Fernhollow/ }).click();
  await expect(page).toHaveURL('/dashboard/brands/1');
});

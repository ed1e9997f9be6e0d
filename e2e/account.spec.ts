import { checkScreen } from './support/checks.ts';
import { expect, test } from './support/test.ts';
import { PASSWORD } from './support/world.ts';

test('a member sets preferences, signs a device out, changes and resets their password, and deletes their account', async ({
  world,
  open,
}) => {
  const brand = await world.brand();
  const member = await world.member(brand, 'manager');
  const logIn = (password: string) => world.call('POST', '/login', { avatarName: member.name, password });
  const { token, user } = await logIn(PASSWORD);
  const elsewhere = await open({ storage: { token, user: JSON.stringify(user) } }, `${brand.desk}/team`);
  const page = await open(member, '/dashboard?view=myAccount');
  const card = (name: string) => page.getByRole('region', { name });
  await expect(card('My Brands')).toContainText(brand.name);
  await expect(card('Signed-in Devices').getByRole('listitem')).toHaveCount(2);
  await checkScreen(page, 'account');

  const created = card('My Brands').locator('time');
  const [day, month, year] = (await created.innerText()).split('/');
  await page.getByLabel('Date format').selectOption('mm/dd/yyyy');
  await expect(created).toHaveText(`${month}/${day}/${year}`);
  await page.getByLabel('Ticket alerts in-world').click();
  await expect.poll(async () => (await member.call('GET', '/account')).account.imNotifications).toBe(false);
  expect((await member.call('GET', '/preferences')).preferences.dateFormat).toBe('mm/dd/yyyy');

  await expect(elsewhere.getByRole('table')).toBeVisible();
  await page.getByRole('button', { name: 'Sign out', exact: true }).click();
  await expect(elsewhere.getByRole('table')).toBeHidden();

  const submitPassword = async (name: string, password: string, confirmation = password) => {
    await card(name).getByLabel('New password', { exact: true }).fill(password);
    await card(name).getByLabel('Confirm new password').fill(confirmation);
    await card(name).getByRole('button', { name }).click();
  };
  await submitPassword('Change Password', 'Short1', 'Other');
  await expect(page.getByRole('alert')).toHaveText([
    'Current password is required',
    'New password must be at least 8 characters long',
    'New passwords do not match',
  ]);
  await page.getByLabel('Current password').fill('Wrong-Guess-1');
  await submitPassword('Change Password', 'Linen-Parcel-9');
  await expect(page.getByRole('alert')).toHaveText('Current password is incorrect');
  await page.getByLabel('Current password').fill(PASSWORD);
  await submitPassword('Change Password', 'Linen-Parcel-9');
  await expect(page.getByText('Password changed successfully!')).toBeVisible();
  await logIn('Linen-Parcel-9');

  const code = await world.codeAfter(member, () =>
    page.getByRole('button', { name: 'Send Reset Code' }).click(),
  );
  await page.getByLabel('Reset code').fill(code);
  await submitPassword('Reset Password', 'Copper-Moth-4');
  await expect(page.getByText('Password reset successfully!')).toBeVisible();
  await logIn('Copper-Moth-4');

  await page.getByRole('button', { name: 'Delete Account' }).click();
  const confirm = page.getByRole('dialog').getByRole('button', { name: 'Delete Account' });
  await page.getByLabel('to confirm').fill(member.name.toUpperCase());
  await expect(confirm).toBeDisabled();
  await page.getByLabel('to confirm').fill(member.name);
  await confirm.click();
  await expect(page).not.toHaveURL(/\/dashboard/);
  expect((await brand.owner.call('GET', `${brand.api}/members`)).members).toHaveLength(1);
});

test("a co-owner is told that deleting their account stops the brand's kiosks", async ({ world, open }) => {
  const brand = await world.brand(undefined, { plan: null });
  const page = await open(await world.member(brand, 'co-owner'), '/dashboard?view=myAccount');
  await page.getByRole('button', { name: 'Delete Account' }).click();
  await expect(page.getByRole('dialog')).toContainText(`The HUD secret of ${brand.name} will be regenerated`);
});

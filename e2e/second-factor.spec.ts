import { TOTP } from 'otpauth';
import { checkScreen } from './support/checks.ts';
import { expect, test } from './support/test.ts';
import { PASSWORD } from './support/world.ts';

test('someone turns on two-step login and logs in with it, reloading at each step', async ({
  world,
  open,
}) => {
  const { owner } = await world.brand();
  const page = await open(owner, '/dashboard?view=myAccount');
  const card = page.getByRole('region', { name: 'Two-step Login' });
  await card.getByRole('button', { name: 'Set up' }).click();
  await page.getByRole('dialog').getByLabel('Current password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Continue' }).click();
  const key = await card.getByLabel('Key').innerText();
  await page.reload();
  await expect(card.getByLabel('Key')).toHaveText(key);
  await card.getByRole('img', { name: 'QR code' }).scrollIntoViewIfNeeded();
  await checkScreen(page, 'second-factor-setup');

  const app = new TOTP({ secret: key.replaceAll(' ', '') });
  await card.getByLabel('Code from the app').fill(app.generate());
  await card.getByRole('button', { name: 'Turn on' }).click();
  await expect(card.getByRole('listitem')).toHaveCount(10);
  await page.reload();
  await card.getByRole('list').scrollIntoViewIfNeeded();
  const recoveryCode = await card.getByRole('listitem').first().innerText();
  await checkScreen(page, 'second-factor-codes');
  await card.getByRole('button', { name: 'I have saved them' }).click();

  const login = await open(null, '/login');
  await login.getByLabel('Avatar name').fill(owner.name);
  await login.getByLabel('Password').fill(PASSWORD);
  await login.keyboard.press('Enter');
  const field = login.getByLabel('Authenticator code');
  await expect(field).toBeVisible();
  await login.reload();
  await field.fill(app.generate({ timestamp: 0 }));
  await field.press('Enter');
  await expect(login.getByRole('alert')).toContainText('not the code');
  await checkScreen(login, 'second-factor-login');
  await field.fill(app.generate({ timestamp: Date.now() + 30_000 }));
  await field.press('Enter');
  await expect(login).toHaveURL(/dashboard/);

  await card.getByRole('button', { name: 'Turn off' }).click();
  await page.getByLabel('Authenticator code').fill(recoveryCode);
  await page.keyboard.press('Enter');
  await expect(card.getByRole('button', { name: 'Set up' })).toBeVisible();
});

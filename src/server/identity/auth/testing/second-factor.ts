import { URI, type TOTP } from 'otpauth';
import { SECOND } from '#contracts/platform/time.ts';
import type { Client } from '#server/testing/client.ts';
import type { TestDesk } from '#server/testing/desk.ts';
import { PASSWORD } from '#server/testing/factories.ts';

/** Starts a set-up, and returns what the app then shows, now or some steps from now. */
export async function scanKey(t: TestDesk, user: Client) {
  await user.post('/api/account/second-factor/setup', { currentPassword: PASSWORD });
  const app = URI.parse((await user.get('/api/account/second-factor')).body.setup.uri) as TOTP;
  return (steps = 0) => app.generate({ timestamp: t.clock.now().getTime() + steps * 30 * SECOND });
}

/** It uses up the code of the step before this one, so `code()` and `code(1)` still work. */
export async function turnOnSecondFactor(t: TestDesk, user: Client) {
  const code = await scanKey(t, user);
  const { body } = await user.post('/api/account/second-factor/turn-on', { code: code(-1) });
  return { code, recovery: body.recovery_codes as string[] };
}

/** The status of a password login, with this code if one is asked for. */
export async function logInWith(t: TestDesk, { name }: { name: string }, code: string, browser = t.client()) {
  const first = await browser.post('/api/login', { avatarName: name, password: PASSWORD });
  const { challenge } = first.body;
  return (challenge ? await browser.post('/api/verify-second-factor', { challenge, code }) : first).status;
}

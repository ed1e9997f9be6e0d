import { randomBytes } from 'node:crypto';
import { Secret, TOTP } from 'otpauth';
import { mac } from '#server/platform/crypto.ts';
import type { Desk } from '#server/platform/desk/desk.ts';

const RECOVERY_CODES = 10;

/** 160 bits, the length that RFC 4226 recommends. */
const keyOf = (desk: Desk, seed: string): Secret =>
  Secret.fromHex(mac(desk, 'second-factor', seed).slice(0, 40));

/** What an app is given: the key to type, and the address in the QR code. */
export function enrolment(
  desk: Desk,
  seed: string,
  issuer: string,
  label: string,
): { key: string; uri: string } {
  const secret = keyOf(desk, seed);
  // A colon divides the issuer from the account.
  return {
    key: secret.base32,
    uri: new TOTP({ issuer: issuer.replaceAll(':', ''), label, secret }).toString(),
  };
}

export const isAppCode = (code: string): boolean => /^\d{6}$/.test(code);

/** The step in which the app shows this code, allowing a phone's clock to be one step out. */
export function stepOf(desk: Desk, seed: string, token: string): number | undefined {
  const timestamp = desk.clock.now().getTime();
  const delta = TOTP.validate({ token, secret: keyOf(desk, seed), timestamp, window: 1 });
  return delta === null ? undefined : TOTP.counter({ timestamp }) + delta;
}

export const recoveryHash = (desk: Desk, code: string): string =>
  mac(desk, 'recovery-code', code.replaceAll('-', '').toLowerCase());

/** Each has 80 random bits. */
export function newRecoveryCodes(desk: Desk): { codes: string[]; recovery_hashes: string[] } {
  const codes = Array.from({ length: RECOVERY_CODES }, () =>
    randomBytes(10)
      .toString('hex')
      .replace(/.{5}\B/g, '$&-'),
  );
  return { codes, recovery_hashes: codes.map((code) => recoveryHash(desk, code)) };
}

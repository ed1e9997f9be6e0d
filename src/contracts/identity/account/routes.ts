import { z } from 'zod';
import { done, timestamp } from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { accessCode, DATE_FORMATS, passwordField, secondFactorCode } from '../auth/routes.ts';

const signedInDevice = z.object({
  id: z.string(),
  /** The browser and system, as far as they can be told. */
  device: z.string(),
  is_current: z.boolean(),
  created_at: timestamp,
  last_seen_at: timestamp,
});
export type SignedInDevice = z.input<typeof signedInDevice>;

export const dateFormat = z.enum(DATE_FORMATS, `Date format must be ${DATE_FORMATS.join(' or ')}`);
const preferences = z.object({ dateFormat });
const newPassword = passwordField('New password').min(
  LIMITS.password.min,
  `New password must be at least ${LIMITS.password.min} characters long`,
);

const withCode = z.object({ code: secondFactorCode });
const recoveryCodes = z.object({ recovery_codes: z.array(z.string()) });

export const accountSettingsContracts = {
  'PATCH /account/password': {
    scope: 'user',
    summary: 'Change the password, and end every other session',
    body: z.object({ currentPassword: passwordField('Current password'), newPassword }),
    response: done,
  },
  'POST /account/request-password-reset': {
    scope: 'user',
    summary: 'Send a reset code in-world',
    response: done,
  },
  'POST /account/confirm-password-reset': {
    scope: 'user',
    summary: 'Replace the password with a reset code, and end every other session',
    body: z.object({ code: accessCode('Reset code must be exactly 6 digits'), newPassword }),
    response: done,
  },
  'GET /account/sessions': {
    scope: 'user',
    outdatedBy: ['sessions'],
    summary: 'The devices that are signed in',
    response: z.object({ sessions: z.array(signedInDevice) }),
  },
  'DELETE /account/sessions': { scope: 'user', summary: 'Sign out every other device', response: done },
  'DELETE /account/sessions/:session': {
    scope: 'user',
    summary: 'Sign a device out',
    params: z.object({ session: z.guid() }),
    response: done,
  },
  'GET /account/second-factor': {
    scope: 'user',
    outdatedBy: ['sessions', 'operator'],
    summary: "Whether two-step login is on, and the key of this session's set-up",
    response: z.object({
      is_on: z.boolean(),
      recovery_codes_left: z.int(),
      setup: z.object({ key: z.string(), uri: z.string() }).nullable(),
    }),
  },
  'POST /account/second-factor/setup': {
    scope: 'user',
    summary: 'Make a key for an authenticator app',
    body: z.object({ currentPassword: passwordField('Current password') }),
    response: done,
  },
  'DELETE /account/second-factor/setup': { scope: 'user', summary: 'Give up a set-up', response: done },
  'POST /account/second-factor/turn-on': {
    scope: 'user',
    summary: "Turn two-step login on with the app's first code, and end every other session",
    body: withCode,
    response: recoveryCodes,
  },
  'POST /account/second-factor/recovery-codes': {
    scope: 'user',
    summary: 'Replace the recovery codes',
    body: withCode,
    response: recoveryCodes,
  },
  'POST /account/second-factor/turn-off': {
    scope: 'user',
    summary: 'Turn two-step login off',
    body: withCode,
    response: done,
  },
  'GET /preferences': {
    scope: 'user',
    outdatedBy: [],
    summary: "The caller's preferences",
    response: z.object({ preferences }),
  },
  'PUT /preferences': {
    scope: 'user',
    summary: 'Save preferences',
    body: preferences,
    response: done.extend({ preferences }),
  },
} satisfies Contracts;

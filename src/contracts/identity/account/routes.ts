import { z } from 'zod';
import { done, timestamp } from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { accessCode, DATE_FORMATS, passwordField } from '../auth/routes.ts';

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

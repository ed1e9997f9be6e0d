import { z } from 'zod';
import { toUsername } from '#contracts/grid/avatars/names.ts';
import { done } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { plainForm } from '#contracts/platform/words.ts';

const CODE_MESSAGE = 'Code must be exactly 6 digits.';

export const avatarName = z
  .string('Avatar name is required')
  .refine(
    (name) => toUsername(name) !== undefined,
    'Enter your avatar name as one word or two, with only letters and numbers.',
  );

export function accessCode(message: string = CODE_MESSAGE): z.ZodString {
  return z
    .string(message)
    .overwrite((code) => plainForm(code).replace(/\s/g, ''))
    .regex(/^\d{6}$/, message);
}

export function passwordField(label: string): z.ZodString {
  return z.string(`${label} is required`).min(1, `${label} is required`).max(4096, `${label} is too long`);
}

/** Six digits from an authenticator app, or a recovery code. */
export const secondFactorCode = z
  .string('Code is required')
  .max(100, 'Code is too long')
  .overwrite((code) => plainForm(code).replace(/\s/g, ''))
  .min(1, 'Code is required');

export const DATE_FORMATS = ['dd/mm/yyyy', 'mm/dd/yyyy'] as const;

const user = z.object({
  id: z.int(),
  avatarName: z.string(),
  uuid: z.string(),
  dateFormat: z.enum(DATE_FORMATS),
  isOperator: z.boolean(),
  isDeputy: z.boolean(),
});
export type User = z.infer<typeof user>;

export const signedIn = z.object({ user, token: z.string(), message: z.string() });

export const authContracts = {
  'GET /me': {
    scope: 'user',
    outdatedBy: [],
    summary: 'Check the session and renew it',
    response: z.object({ user, token: z.string() }),
  },
  'POST /login': {
    scope: 'public',
    summary: 'Sign in with a password',
    body: z.object({ avatarName, password: passwordField('Password') }),
    response: signedIn,
  },
  'POST /logout': { scope: 'user', summary: 'End this session', response: done },
  'POST /send-code': {
    scope: 'public',
    summary: 'Send an access code in-world',
    body: z.object({ avatarName }),
    response: done,
  },
  'POST /verify-code': {
    scope: 'public',
    summary: 'Sign in with an access code. A new user gets a token that is good only for setup-password',
    body: z.object({ avatarName, code: accessCode() }),
    response: signedIn.extend({ isNewUser: z.boolean() }),
  },
  'POST /setup-password': {
    scope: 'public',
    summary: 'Choose a first password, with the token from verify-code as bearer or cookie',
    body: z.object({ avatarName, password: passwordField('Password') }),
    response: signedIn,
  },
  'POST /reset-password': {
    scope: 'public',
    summary: 'Replace a password, with an access code',
    body: z.object({ avatarName, code: accessCode(), newPassword: passwordField('New password') }),
    response: done,
  },
  'POST /verify-second-factor': {
    scope: 'public',
    summary:
      'Finish a sign-in or reset that was refused with 403 `second_factor_required`, with the challenge in that refusal',
    body: z.object({ challenge: z.string('Challenge is required').max(100), code: secondFactorCode }),
    response: signedIn,
  },
} satisfies Contracts;

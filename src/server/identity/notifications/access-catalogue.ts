import { plural } from '#contracts/platform/text.ts';

type Handover = { brand: string; heir: string };

const when = (moment: string): string => new Date(moment).toUTCString();

/** News of who controls an account, a brand or the desk. */
export const ACCESS_CATALOGUE = {
  'account.second_factor_on': (): string => 'Two-step login is now on for your account.',
  'account.second_factor_off': (): string => 'Two-step login is now off for your account.',
  'account.recovery_code_used': (v: { left: number }): string =>
    `One of your recovery codes was used. You have ${plural(v.left, 'code')} left.`,
  'account.codes_guessed': (): string =>
    'Someone gave too many wrong authenticator codes for your account. If it was not you, they have your password, your avatar or a browser that is signed in: change your password.',
  'account.removal_started': (v: { due: string; reason: string }): string =>
    `The operator will turn off your two-step login on ${when(v.due)}. If you did not ask for this, log in and cancel it. The reason: ${v.reason}`,
  'account.removal_cancelled': (): string => 'The removal of your two-step login was cancelled. It stays on.',
  'account.deputy': (v: { isDeputy: boolean }): string =>
    `You are ${v.isDeputy ? 'now' : 'no longer'} a deputy operator of this desk.`,

  'handover.started': (v: Handover & { due: string; reason: string }): string =>
    `The operator will transfer ${v.brand} to ${v.heir} on ${when(v.due)}, with its balance. Until then its owner can log in and cancel that. The reason: ${v.reason}`,
  'handover.cancelled': (v: Handover): string => `The transfer of ${v.brand} to ${v.heir} was cancelled.`,
  'handover.done': (v: Handover): string =>
    `The operator transferred ${v.brand} to ${v.heir}. Its former owner has left the team, and its kiosks need the new HUD secret.`,
  'operator.recovery_cancelled': (v: { deed: string; by: string }): string => `${v.by}: ${v.deed}`,
};

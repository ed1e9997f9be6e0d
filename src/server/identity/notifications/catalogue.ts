import { lindens } from '#contracts/platform/lindens.ts';
import { ROLE_LABELS, type Role } from '#contracts/platform/roles.ts';
import { plural } from '#contracts/platform/text.ts';
import { BILLING_CATALOGUE, CORRECTIONS_CATALOGUE } from './billing-catalogue.ts';
import { ACCESS_CATALOGUE } from './access-catalogue.ts';

/** `by` is whoever acted. */
export type AboutTicket = { ticket: number; subject: string; by: string };

type AboutRefund = { amount_l: number; by: string; why: string };

/** What each kind of notification says. Its values are stored, so a kind's values may be added to but not renamed. */
const CATALOGUE = {
  /** Release 0.1.0 stored only the words. */
  verbatim: (v: { text: string }) => v.text,

  'ticket.created': (v: AboutTicket) => `New ticket #${v.ticket} from ${v.by}: ${v.subject}`,
  'ticket.replied': (v: AboutTicket) => `${v.by} replied to ticket #${v.ticket}: ${v.subject}`,
  'ticket.assigned': (v: AboutTicket) => `${v.by} assigned ticket #${v.ticket} to you: ${v.subject}`,
  'ticket.handed_back': (v: AboutTicket) => `${v.by} returned ticket #${v.ticket} to the queue: ${v.subject}`,
  'ticket.mentioned': (v: AboutTicket) => `${v.by} mentioned you in ticket #${v.ticket}: ${v.subject}`,
  'ticket.woke': (v: AboutTicket) => `Ticket #${v.ticket} is back from its snooze: ${v.subject}`,
  'ticket.flagged': (v: AboutTicket & { message?: string }) =>
    `${v.message ?? `The rule “${v.by}” asks you to look`} (ticket #${v.ticket}: ${v.subject})`,
  'tickets.taken_over': (v: { count: number; from: string }) =>
    `You took over ${plural(v.count, 'ticket')} from ${v.from}`,
  'rating.given': (v: { by: string; stars: number }) => `${v.by} rated your help ${v.stars} out of 5`,

  'team.invitation_answered': (v: { by: string; answer: 'accepted' | 'declined' }) =>
    `${v.by} ${v.answer} your invitation.`,
  'team.role_changed': (v: { brand: string; role: Role }) =>
    `Your role in ${v.brand} is now ${ROLE_LABELS[v.role]}.`,
  'team.removed': (v: { brand: string; by: string }) => `${v.by} removed you from the team of ${v.brand}.`,
  'team.member_left': (v: { member: string; isSecretNew: boolean }) =>
    `${v.member} left the team${v.isSecretNew ? ', so the HUD secret was regenerated. Give your kiosks the new one' : ''}.`,

  'brand.deleted': (v: { brand: string; by: string }) => `${v.by} deleted ${v.brand}.`,
  'brand.restored': (v: { brand: string }) => `${v.brand} was restored.`,
  'brand.suspended': (v: { brand: string; reason: string }) =>
    `The operator suspended ${v.brand}. Its portal, IMs and webhooks have stopped, and nothing was deleted. The reason: ${v.reason}`,
  'brand.suspension_lifted': (v: { brand: string }) => `The suspension of ${v.brand} was lifted.`,
  'brand.stranger_limit': (v: { limit: number }) =>
    `This brand can IM ${plural(v.limit, 'avatar')} a day who have never followed a link from the relay, and has reached that. IMs to those who came by your kiosk or avatar wait for a free place, and others are not sent. Anyone who follows their link stops counting.`,
  'rule.failed': (v: { name: string; ticket: number; reason: string }) =>
    `The rule “${v.name}” could not act on ticket #${v.ticket}. ${v.reason}`,
  'webhook.switched_off': (v: { name: string; reason: string }) =>
    `The webhook “${v.name}” was switched off. ${v.reason}`,

  'refund.requested': (v: AboutRefund) => `${v.by} asks you to approve a refund of ${lindens(v.amount_l)}.`,
  'refund.declined': (v: AboutRefund) => `${v.by} declined your refund of ${lindens(v.amount_l)}.`,
  'refund.failed': (v: AboutRefund) => `A refund of ${lindens(v.amount_l)} was not paid. ${v.why}`,
  'refund.unknown': (v: AboutRefund) =>
    `A refund of ${lindens(v.amount_l)} may or may not have been paid. ${v.why} Check the transaction history, and settle it.`,

  'wallet.topped_up': (v: { amount_l: number }) =>
    `${lindens(v.amount_l)} was added to your personal balance.`,
  'wallet.balance_returned': (v: { brand: string; amount_l: number }) =>
    `The ${lindens(v.amount_l)} that ${v.brand} held went back to your personal balance.`,
  ...CORRECTIONS_CATALOGUE,
  ...BILLING_CATALOGUE,
  ...ACCESS_CATALOGUE,

  'desk.restored': (v: { backupTime: string }) =>
    `This help desk was restored from its backup of ${new Date(v.backupTime).toUTCString()}, and everyone was signed out. Check what you have removed since then, as it may be back: team members, API keys, webhooks, kiosks, blocks and erased customers. If you changed your password, two-step login or HUD secret, change it again.`,
  'operator.correction_lost': (v: { deed: string; at: string }) =>
    `The restore lost this act of ${new Date(v.at).toUTCString()}. Do it again if it still applies. ${v.deed}`,
  'operator.corrections_unknown': (v: { since: string }) =>
    `The restore found no record of the time after ${new Date(v.since).toUTCString()}. Any reversals, repayments, adjustments, free days or VIP since then are lost, so make them again.`,
  'operator.alert': (v: { message: string }) => v.message,
  'operator.store_reported': (v: { brand: string }) => `Someone reported the store ${v.brand}.`,
  'operator.look_alike': (v: { brand: string; other: string }) =>
    `The name of the brand ${v.brand} looks like ${v.other}.`,
  'operator.backup_failed': () => 'A backup of the desk failed. The console says why.',
  'operator.backup_incomplete': (v: { missing: number }) =>
    `The latest backup lacks ${plural(v.missing, 'file')} that the desk could not find in its storage. No older backup was removed.`,
};

export type NewsKind = keyof typeof CATALOGUE;
export type NewsValues<Kind extends NewsKind> =
  Parameters<(typeof CATALOGUE)[Kind]> extends [infer Values] ? Values : object;

/** A kind with the values that it needs. */
export type News = { [Kind in NewsKind]: { kind: Kind; values: NewsValues<Kind> } }[NewsKind];

export function wordNews({ kind, values }: { kind: NewsKind; values: object }): string {
  return (CATALOGUE[kind] as (values: object) => string)(values);
}

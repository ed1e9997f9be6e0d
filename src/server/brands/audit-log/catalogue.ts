import type { AuditArea, AuditChange } from '#contracts/brands/audit-log/actions.ts';
import { BOX_LABELS, type BoxKind } from '#contracts/grid/devices/kinds.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { ROLE_LABELS, type Role } from '#contracts/platform/roles.ts';
import { plural } from '#contracts/platform/text.ts';
import { wordSettingChange, type SettingChange } from './settings.ts';

export interface Wording {
  /** Follows the actor's name: "Removed Ada from the team". */
  summary: string;
  changes: AuditChange[];
}

type Named = { name: string };
type Amount = { amount_l: number };
type Invited = Named & { role: Role };
type Payment = Amount & { plan: string; period: string; source: 'brand' | 'personal' };

/** No values are left once the customer is erased. */
type Customer = Partial<Named & { uuid: string }>;

const paid = ({ amount_l, source }: Payment): string =>
  `Paid ${lindens(amount_l)} from ${source === 'brand' ? "the brand's balance" : 'their own balance'}`;

function blockEntry(verb: string, side: 'from' | 'to', { name, uuid }: Customer): Wording | string {
  if (!uuid) return `${verb} a customer who was later erased`;
  return {
    summary: `${verb} ${name}`,
    changes: [{ field: 'Blocked avatar', from: null, to: null, [side]: uuid }],
  };
}

/** What each action says. Its values are stored, so an action's values may be added to but not renamed. */
const CATALOGUE = {
  'team.invited': (v: Invited) => `Invited ${v.name} as ${ROLE_LABELS[v.role]}`,
  'team.invitation_resent': (v: Invited) => `Invited ${v.name} again as ${ROLE_LABELS[v.role]}`,
  'team.invitation_revoked': (v: Named) => `Withdrew the invitation of ${v.name}`,
  'team.member_joined': (v: { role: Role }) => `Joined the team as ${ROLE_LABELS[v.role]}`,
  'team.member_left': () => 'Left the team',
  'team.member_removed': (v: Named) => `Removed ${v.name} from the team`,
  'team.role_changed': (v: Named & { from: Role; to: Role }) => ({
    summary: `Changed the role of ${v.name}`,
    changes: [{ field: 'Role', from: ROLE_LABELS[v.from], to: ROLE_LABELS[v.to] }],
  }),
  'team.ownership_transferred': (v: Named) => `Made ${v.name} the owner`,
  'team.handover_started': (v: Named & { reason: string }) =>
    `The operator gave notice of a transfer to ${v.name}: ${v.reason}`,
  'team.handover_cancelled': (v: Named) => `The operator's transfer to ${v.name} was cancelled`,
  'team.handed_over': (v: Named & { from: string }) =>
    `The operator transferred the brand from ${v.from} to ${v.name}`,
  'team.away_changed': (v: Named & { away: boolean }) => `Marked ${v.name} as ${v.away ? 'away' : 'back'}`,
  'team.shifts_changed': (v: Named) => `Changed the shifts of ${v.name}`,

  'settings.changed': ({ changes }: { changes: SettingChange[] }) => ({
    summary: changes.length === 1 ? 'Changed a setting' : `Changed ${changes.length} settings`,
    changes: changes.map(wordSettingChange),
  }),
  'settings.hours_changed': () => 'Changed the business hours',
  'settings.rule_changed': (
    v: Named & { deed: 'Added' | 'Changed' | 'Switched on' | 'Switched off' | 'Deleted' },
  ) => `${v.deed} the rule “${v.name}”`,
  'settings.logo_changed': (v: { isRemoved: boolean }) => `${v.isRemoved ? 'Removed' : 'Changed'} the logo`,
  'settings.hud_secret_regenerated': () => 'Regenerated the HUD secret',
  'settings.kiosk_revoked': (v: { kiosk: number }) => `Revoked kiosk #${v.kiosk}`,
  'settings.avatar_command_made': () => "Fetched a command that starts the store's avatar",
  'settings.avatar_paired': (v: { uuid: string }) => `Paired the account ${v.uuid} as the store's avatar`,
  'settings.avatar_revoked': () => "Disconnected the store's avatar",
  'settings.template_saved': (v: { type: string }) =>
    `Saved the message template “${v.type.replaceAll('_', ' ')}”`,
  'settings.portal': ({ changes }: Pick<Wording, 'changes'>) => ({
    summary: "Changed the portal's look",
    changes,
  }),
  'settings.ticket_form': ({ changes }: Pick<Wording, 'changes'>) => ({
    summary: 'Changed the ticket form',
    changes,
  }),

  'money.plan_bought': (v: Payment) => `${paid(v)}: ${v.plan} plan, ${v.period.replace('_', ' ')}`,
  'money.plan_renewed': (v: Payment) => `${paid(v)}: ${v.plan} plan renewed, ${v.period.replace('_', ' ')}`,
  'money.renewal_changed': (v: { isOn: boolean; payer?: string; period?: string }) =>
    `Set auto-renewal ${v.isOn ? 'on' : 'off'}${v.period ? `, for ${v.period.replace('_', ' ')} at a time` : ''}${v.payer ? `, paid by ${v.payer}` : ''}`,
  'money.slot_taken': () => 'Covered the brand with a free slot of their plan',
  'money.vip_granted': (v: { plan: string }) => `Granted the ${v.plan} plan`,
  'money.vip_ended': (v: { plan: string }) => `Ended the ${v.plan} plan`,
  'money.adjusted': (v: { change_l: number; reason: string }) =>
    `${v.change_l > 0 ? 'Raised' : 'Lowered'} the brand's balance by ${lindens(Math.abs(v.change_l))}. Adjustment: ${v.reason}`,
  'money.repaid': (v: Amount & { reason: string }) =>
    `Recorded a repayment of ${lindens(v.amount_l)} from the brand's balance: ${v.reason}`,
  'money.reversed': (v: Amount & { bought: string; reason: string }) =>
    `Reversed the purchase of ${v.bought} for ${lindens(v.amount_l)}: ${v.reason}`,
  'money.days_granted': (v: { days: number; reason: string }) =>
    `Granted ${plural(v.days, 'free day')}: ${v.reason}`,
  'money.paid_in': (v: Amount) => `Paid ${lindens(v.amount_l)} into the brand's balance`,
  'money.withdrawn': (v: Amount) => `Withdrew ${lindens(v.amount_l)} from the brand's balance`,
  'money.balance_returned': (v: Amount & Named) => `Returned the brand's ${lindens(v.amount_l)} to ${v.name}`,

  'store.box_script_made': (v: { kind: BoxKind }) => `Fetched the script for a ${BOX_LABELS[v.kind]}`,
  'store.box_paired': (v: { kind: BoxKind; box: number; region: string }) =>
    `Paired ${BOX_LABELS[v.kind]} #${v.box}, in ${v.region}`,
  'store.box_revoked': (v: { kind: BoxKind; box: number }) => `Revoked ${BOX_LABELS[v.kind]} #${v.box}`,
  'store.source_connected': (v: { source: string }) => `Connected ${v.source} as a source of sales`,
  'store.source_salt_set': (v: { source: string }) => `Set the salt of ${v.source}`,
  'store.source_forwarded': (v: { source: string; host: string | null }) =>
    v.host ? `Had ${v.source} notices passed on to ${v.host}` : `Stopped passing ${v.source} notices on`,
  'store.source_disconnected': (v: { source: string }) => `Disconnected ${v.source}`,
  'store.refund': (v: Amount & { status: string; method: string; ticket: number | null }) => {
    const how = v.method === 'box' ? '' : ` (${v.method.replace('_', ' ')})`;
    return `Refund of ${lindens(v.amount_l)}${v.ticket ? ` on ticket #${v.ticket}` : ''}: ${v.status}${how}`;
  },
  'store.refund_limit_set': (v: Amount & Named) =>
    `Let ${v.name} refund ${lindens(v.amount_l)} a day without approval`,
  'store.product_changed': ({ name, changes }: Named & Pick<Wording, 'changes'>) => ({
    summary: `Changed the product “${name}”`,
    changes,
  }),
  'store.items_matched': ({ changes }: Pick<Wording, 'changes'>) => ({
    summary: 'Matched products to items in the delivery boxes',
    changes,
  }),
  'store.item_sent': (v: Named & { ticket: number }) =>
    `Sent “${v.name}” without a purchase, from ticket #${v.ticket}`,
  'store.redelivery_changed': ({ changes }: Pick<Wording, 'changes'>) => ({
    summary: 'Changed the redelivery settings',
    changes,
  }),
  'store.products_grouped': (v: { count: number; group: string }) =>
    v.group
      ? `Grouped ${plural(v.count, 'product')} as “${v.group}”`
      : `Ungrouped ${plural(v.count, 'product')}`,
  'store.products_merged': (v: Named & { merged: string[] }) => ({
    summary: `Merged ${plural(v.merged.length, 'product')} into “${v.name}”`,
    changes: v.merged.map((from) => ({ field: 'Product', from, to: v.name })),
  }),

  'integrations.api_key_created': (v: Named) => `Created the API key “${v.name}”`,
  'integrations.api_key_revoked': (v: Named) => `Revoked the API key “${v.name}”`,
  'integrations.webhook_created': (v: Named & { host: string }) =>
    `Added the webhook “${v.name}”, to ${v.host}`,
  'integrations.webhook_changed': ({ name, changes }: Named & Pick<Wording, 'changes'>) => ({
    summary: `Changed the webhook “${name}”`,
    changes,
  }),
  'integrations.webhook_secret_regenerated': (v: Named) => `Replaced the secret of the webhook “${v.name}”`,
  'integrations.webhook_switched_off': (v: Named & { reason: string }) =>
    `Switched off the webhook “${v.name}”. ${v.reason}`,
  'integrations.webhook_deleted': (v: Named) => `Deleted the webhook “${v.name}”`,

  'data.tickets_exported': () => 'Exported tickets as CSV',
  'data.archive_exported': () => 'Exported the whole brand',
  'data.sales_imported': (v: Named) => `Started importing sales from “${v.name}”`,
  'data.history_imported': (v: Named) => `Started importing history from “${v.name}”`,
  'data.import_undone': (v: Named) => `Undid the import of “${v.name}”`,
  'data.import_stopped': (v: Named) => `Stopped the import of “${v.name}”`,
  'data.customer_blocked': (v: Customer) => blockEntry('Blocked', 'to', v),
  'data.customer_unblocked': (v: Customer) => blockEntry('Unblocked', 'from', v),
  'data.customer_erased': (v: { tickets: number }) => `Erased a customer with ${plural(v.tickets, 'ticket')}`,
  'data.ticket_deleted': (v: { ticket: number }) => `Deleted ticket #${v.ticket} for good`,
  'data.rating_deleted': (v: Named & { stars: number }) => `Deleted a ${v.stars}-star rating of ${v.name}`,
  'data.brand_deleted': () => 'Deleted the brand',
  'data.brand_suspended': (v: { reason: string }) => `The operator suspended the brand: ${v.reason}`,
  'data.suspension_lifted': () => 'The operator lifted the suspension',
  'data.brand_restored': () => 'Restored the brand',
} satisfies Record<`${AuditArea}.${string}`, (values: never) => Wording | string>;

export type AuditAction = keyof typeof CATALOGUE;

/** What an action needs to be worded, which for some is nothing. */
export type AuditValues<Action extends AuditAction> = Parameters<(typeof CATALOGUE)[Action]>;

export function wordEntry({ action, values }: { action: AuditAction; values: object }): Wording {
  // Release 0.1.0 stored only the words.
  if ('verbatim' in values) return values.verbatim as Wording;
  const worded = (CATALOGUE[action] as (values: object) => Wording | string)(values);
  return typeof worded === 'string' ? { summary: worded, changes: [] } : worded;
}

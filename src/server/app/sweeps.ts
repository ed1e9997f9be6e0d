import { sweepPrices } from '#server/billing/subscriptions/price-notices.ts';
import { sweepSubscriptions } from '#server/billing/subscriptions/sweep.ts';
import { sweepShifts } from '#server/brands/hours/shifts.ts';
import { sweepInvitations } from '#server/brands/invitations/sweep.ts';
import { sweepNotecards } from '#server/brands/notecards/deliveries.ts';
import { sweepStrangers } from '#server/brands/strangers/strangers.ts';
import { sweepRedeliveries } from '#server/commerce/redelivery/sweep.ts';
import { sweepSilentRefunds } from '#server/commerce/refunds/sweep.ts';
import { sweepTallies } from '#server/content/help-centre/tallies.ts';
import { sweepDevices } from '#server/grid/devices/sweep.ts';
import { sweepOutbox } from '#server/grid/outbox/sweep.ts';
import { sweepSignIns } from '#server/identity/auth/sessions.ts';
import { sweepNotifications } from '#server/identity/notifications/sweep.ts';
import { sweepImports } from '#server/integrations/imports/life-cycle.ts';
import { sweepRuleFailures } from '#server/integrations/rules/failures.ts';
import { sweepTimedRules } from '#server/integrations/rules/timed-rules.ts';
import { sweepNotices } from '#server/integrations/sales-sources/sweep.ts';
import { sweepWebhooks } from '#server/integrations/webhooks/sweep.ts';
import { sweepAllowances } from '#server/platform/allowances/allowances.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { sweepFiles } from '#server/platform/files/store.ts';
import { sweepIdempotencyKeys } from '#server/platform/idempotency/idempotency.ts';
import { runSweeps, type Sweep } from '#server/platform/jobs/jobs.ts';
import { resuming } from '#server/platform/jobs/long-jobs.ts';
import { sweepWithdrawals } from '#server/platform/withdrawals/note.ts';
import { heldSinceRestore } from '#server/platform/withdrawals/restore-hold.ts';
import { sweepCustomerSignIns } from '#server/support/customers/sessions.ts';
import { sweepWaitingIms } from '#server/support/customers/waiting-ims.ts';
import { sweepDigests } from '#server/support/notifications/digest.ts';
import { sweepPendingWords } from '#server/support/search/merge-pending.ts';
import { sweepStaleWords } from '#server/support/search/sweep.ts';
import { sweepStoreAvatars } from '#server/support/store-avatar/sweep.ts';
import { detectOlderLanguages } from '#server/support/tickets/detect-languages.ts';
import { handOnTickets } from '#server/support/tickets/reassign-tickets.ts';
import { retimeTickets } from '#server/support/tickets/retime-tickets.ts';
import { sweepTickets } from '#server/support/tickets/sweep-quiet-tickets.ts';
import { sweepSnoozes } from '#server/support/tickets/sweep-snoozes.ts';
import { sweepServiceChecks, sweepUnsentAlerts } from './alerts/sweep.ts';
import { sweepAnnouncements } from './announcements/deliver.ts';
import { emptyBrand } from './brand-deletion/empty-brand.ts';
import { sweepDeletedBrands, sweepLapsedBrands } from './brand-deletion/sweep.ts';
import { sweepFactorRemovals } from './recovery/factor-removals.ts';
import { sweepTransfers } from './recovery/transfers.ts';

/** Run in this order, once a minute. */
const SWEEPS: readonly Sweep[] = [
  sweepOutbox,
  sweepDevices,
  sweepStoreAvatars,
  sweepNotecards,
  sweepRedeliveries,
  sweepServiceChecks,
  sweepInvitations,
  sweepStrangers,
  sweepWaitingIms,
  sweepTransfers,
  sweepFactorRemovals,
  sweepNotifications,
  sweepPrices,
  sweepSubscriptions,
  sweepAnnouncements,
  sweepLapsedBrands,
  sweepDeletedBrands,
  resuming(emptyBrand),
  resuming(handOnTickets),
  resuming(retimeTickets),
  sweepShifts,
  sweepTickets,
  sweepSnoozes,
  sweepDigests,
  sweepTimedRules,
  sweepRuleFailures,
  sweepSilentRefunds,
  sweepWebhooks,
  sweepImports,
  sweepNotices,
  sweepSignIns,
  sweepCustomerSignIns,
  sweepAllowances,
  sweepIdempotencyKeys,
  sweepWithdrawals,
  sweepFiles,
  sweepStaleWords,
  sweepPendingWords,
  sweepTallies,
  resuming(detectOlderLanguages),
  // Last, as it waits for the network.
  sweepUnsentAlerts,
];

export async function sweep(desk: Desk): Promise<void> {
  if (!(await heldSinceRestore(desk))) await runSweeps(desk, SWEEPS);
}

import { sweepSubscriptions } from '#server/billing/subscriptions/sweep.ts';
import { sweepInvitations } from '#server/brands/invitations/sweep.ts';
import { sweepInworld } from '#server/grid/devices/sweep.ts';
import { sweepSignIns } from '#server/identity/auth/sessions.ts';
import { sweepNotifications } from '#server/identity/notifications/sweep.ts';
import { sweepWebhooks } from '#server/integrations/webhooks/sweep.ts';
import { sweepAllowances } from '#server/platform/allowances/allowances.ts';
import { sweepFiles } from '#server/platform/files/store.ts';
import { sweepIdempotencyKeys } from '#server/platform/idempotency/idempotency.ts';
import type { Sweep } from '#server/platform/jobs/jobs.ts';
import { sweepCustomerSignIns } from '#server/support/customers/sessions.ts';
import { sweepTickets } from '#server/support/tickets/sweep-quiet-tickets.ts';
import { sweepSnoozes } from '#server/support/tickets/sweep-snoozes.ts';
import { sweepDeletedBrands } from './brand-deletion/purge-brand.ts';
import { sweepQuietObjects } from './operator/health.ts';

/** Run in this order, once a minute. */
export const SWEEPS: readonly Sweep[] = [
  sweepInworld,
  sweepQuietObjects,
  sweepInvitations,
  sweepNotifications,
  sweepSubscriptions,
  sweepDeletedBrands,
  sweepTickets,
  sweepSnoozes,
  sweepWebhooks,
  sweepSignIns,
  sweepCustomerSignIns,
  sweepAllowances,
  sweepIdempotencyKeys,
  sweepFiles,
];

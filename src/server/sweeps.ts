import { sweepSignIns } from './features/auth/sessions.ts';
import { sweepCustomerSignIns } from './features/customers/sessions.ts';
import { sweepFiles } from './features/files/store.ts';
import { sweepInworld } from './features/inworld/sweep.ts';
import { sweepInvitations } from './features/invitations/sweep.ts';
import { sweepNotifications } from './features/notifications/sweep.ts';
import { sweepQuietObjects } from './features/operator/health.ts';
import { sweepDeletedBrands } from './features/ownership/purge-brand.ts';
import { sweepSnoozes } from './features/queues/sweep.ts';
import { sweepSubscriptions } from './features/subscriptions/sweep.ts';
import { sweepTickets } from './features/tickets/sweep.ts';
import { sweepWebhooks } from './features/webhooks/sweep.ts';
import { sweepAllowances } from './platform/allowances.ts';
import { sweepIdempotencyKeys } from './platform/idempotency.ts';
import type { Sweep } from './platform/jobs.ts';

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

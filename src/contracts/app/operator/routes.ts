import { z } from 'zod';
import { planTerms } from '#contracts/billing/subscriptions/routes.ts';
import { MAX_AMOUNT_L, STAGES, SUBSCRIPTION_STATUSES } from '#contracts/billing/terms.ts';
import { transaction } from '#contracts/billing/wallet/routes.ts';
import { kit, pairedObject } from '#contracts/grid/devices/records.ts';
import { done, flag, id, integer, line, paging, previous, timestamp } from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { siteContent } from '#contracts/platform/site/routes.ts';

const searching = paging.extend({ search: line('Search', 200, { required: false }).default('') });
const paged = z.object({ pages: z.int() });

const editablePlan = planTerms.extend({ id: z.int(), is_vip: z.boolean() });
export type EditablePlan = z.infer<typeof editablePlan>;

const hostedBrand = z.object({
  id: z.int(),
  name: z.string(),
  owner_id: z.int().nullable(),
  owner_name: z.string().nullable(),
  subscription_status: z.enum(SUBSCRIPTION_STATUSES),
  trial_status: z.enum(STAGES),
  plan_name: z.string().nullable(),
  is_vip: z.boolean(),
  /** Null with billing off. */
  account: z
    .object({ ends_at: timestamp.nullable(), auto_renews: z.boolean(), balance_l: z.int() })
    .nullable(),
  deleted_at: timestamp.nullable(),
  /** Null unless it is suspended. */
  suspension_reason: z.string().nullable(),
  /** Other owners' brands whose names could be taken for its own. */
  look_alikes: z.array(z.object({ id: z.int(), name: z.string() })),
  can: z.object({ restore: z.boolean(), vip: z.boolean() }),
});
export type HostedBrand = z.input<typeof hostedBrand>;
export type HostedRecord = z.output<typeof hostedBrand>;

/** An avatar's name or UUID, or a brand's number after a #. */
export const holder = line('Avatar or brand', LIMITS.avatarName);
const link = z.object({ code: line('The setup link', 64) });
const operator = { scope: 'operator' } as const;

export const operatorContracts = {
  'POST /setup/relay': {
    scope: 'public',
    summary: "With a setup link's code: the relay's scripts, ready to paste",
    body: link,
    status: 201,
    response: kit,
  },
  'POST /setup/finish': {
    scope: 'public',
    summary:
      'Once that relay has paired, makes its owner the operator and spends the link. Until then, `operator` is null',
    body: link,
    response: z.object({ operator: z.string().nullable() }),
  },
  'GET /metrics': {
    scope: 'public',
    outdatedBy: [],
    summary: "This process's figures, for Prometheus. It needs METRICS_TOKEN as the bearer token",
  },
  'GET /operator/health': {
    ...operator,
    outdatedBy: ['operator'],
    summary: 'The state of the relay, the terminal and the outbox',
    response: z.object({
      warnings: z.array(z.string()),
      paired: z.object({ relay: z.boolean(), terminal: z.boolean() }),
      /** Whether a relay holds the setup package. */
      has_package: z.boolean(),
      outbox: z.object({
        queued: z.int(),
        oldest_at: timestamp.nullable(),
        /** In the last day. */
        sent: z.int(),
        /** Those that expired unsent in the last day. */
        failed: z.int(),
      }),
    }),
  },
  'GET /operator/objects': {
    ...operator,
    outdatedBy: ['operator'],
    summary: "A page of the paired objects, the operator's own first",
    query: paging,
    response: paged.extend({ objects: z.array(pairedObject) }),
  },
  'POST /operator/objects': {
    ...operator,
    summary: 'The scripts for another relay or a terminal, with a code that pairs it once',
    body: z.object({ kind: z.enum(['relay', 'terminal']) }),
    status: 201,
    response: kit,
  },
  'DELETE /operator/objects/:objectId': { ...operator, summary: "Revoke an object's key", response: done },
  'GET /operator/plans': {
    ...operator,
    outdatedBy: ['operator'],
    summary: 'Every plan',
    response: z.object({ plans: z.array(editablePlan), is_selling: z.boolean() }),
  },
  'POST /operator/plans': {
    ...operator,
    summary: 'Add a plan',
    body: planTerms,
    status: 201,
    idempotent: true,
    response: done,
  },
  'PUT /operator/plans/:planId': {
    ...operator,
    summary: 'Change a plan',
    body: planTerms.extend({ previous }),
    response: done,
  },
  'GET /operator/brands': {
    ...operator,
    outdatedBy: ['operator'],
    summary: 'A page of brands, deleted ones included, by name, owner or number',
    query: searching.extend({ merchant_id: id.optional() }),
    response: paged.extend({ brands: z.array(hostedBrand) }),
  },
  'PUT /operator/vip': {
    ...operator,
    summary: 'Grant or end VIP for a brand and those that share its subscription',
    body: z.object({ brand_id: id, vip: flag }),
    response: done,
  },
  'POST /operator/restore': {
    ...operator,
    summary: 'Bring back a deleted brand',
    body: z.object({ brand_id: id }),
    response: done,
  },
  'GET /operator/ledger': {
    ...operator,
    outdatedBy: ['operator'],
    summary: 'The balance and a page of the history of an avatar, by name or UUID, or of a brand, as #12',
    query: paging.extend({ holder }),
    response: paged.extend({ name: z.string(), balance_l: z.int(), transactions: z.array(transaction) }),
  },
  'POST /operator/adjustments': {
    ...operator,
    summary: 'Correct a balance with a new ledger entry',
    body: z.object({ holder, change_l: integer(-MAX_AMOUNT_L, MAX_AMOUNT_L), reason: line('Reason', 200) }),
    status: 201,
    idempotent: true,
    response: done,
  },
  'PUT /operator/site': {
    ...operator,
    summary: 'What the public pages say',
    body: siteContent.partial({ guarantee: true }).extend({ previous }),
    response: done,
  },
  'POST /operator/site/logo': {
    ...operator,
    summary: "Replace the site's logo",
    uploads: { fields: ['logo', 'file'], max: 1 },
    response: done,
  },
  'DELETE /operator/site/logo': { ...operator, summary: 'Go back to the standard logo', response: done },
  'GET /operator/log': {
    ...operator,
    outdatedBy: ['operator'],
    summary: "A page of the operator's acts, newest first",
    query: paging,
    response: paged.extend({
      acts: z.array(
        z.object({ id: z.int(), operator_name: z.string(), deed: z.string(), created_at: timestamp }),
      ),
    }),
  },
} satisfies Contracts;

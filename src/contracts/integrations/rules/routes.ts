import { z } from 'zod';
import { done, flag, integer, line, previous, timestamp } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { status } from '#contracts/support/tickets/fields.ts';
import { FIELDS } from './fields.ts';
import { ACTIONS, keysOf, OPS, RULE_LIMITS, TRIGGERS } from './vocabulary.ts';

const trigger = z.enum(keysOf(TRIGGERS));
const one = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const value = z.union(
  [one, z.array(one).min(1).max(RULE_LIMITS.values)],
  'A value is a text, a number, true or false, or a list of those.',
);

const condition = z.object({
  field: z.enum(keysOf(FIELDS)),
  op: z.enum(keysOf(OPS)),
  value: value.meta({
    description:
      'A list means any of them. A member is an id, a UUID, a name, or null for nobody. A product or a topic is a name or an id',
  }),
});
export type Condition = z.infer<typeof condition>;

const action = z.object({
  type: z.enum(keysOf(ACTIONS)),
  value: value.optional().meta({
    description:
      'The text, tag, priority, status or member. For notify: managers, assignee, team or a member. None for redeliver',
  }),
  message: line('A notice', RULE_LIMITS.notice, { required: false })
    .optional()
    .meta({ description: 'What notify says' }),
});
export type Action = z.infer<typeof action>;

const failure = z.object({ ticket_id: z.int(), reason: z.string(), failed_at: timestamp });

export const rule = z.object({
  id: z.int(),
  name: z.string(),
  trigger,
  /** For `ticket.idle`, how long nobody has written. */
  after_hours: z.int().nullable(),
  conditions: z.array(condition),
  actions: z.array(action),
  enabled: z.boolean(),
  /** The latest few tickets on which it could not act, since it was last changed. */
  failures: z.array(failure),
  created_at: timestamp,
});
export type Rule = z.input<typeof rule>;

const idleDays = z.coerce
  .number<number | string>()
  .min(1 / 24)
  .max(RULE_LIMITS.idleHours / 24)
  .nullish();

const test = z.object({
  trigger,
  after_hours: integer(1, RULE_LIMITS.idleHours)
    .nullish()
    .meta({ description: 'For ticket.idle. 72 unless given' }),
  days: idleDays.meta({ description: 'The same, in days' }),
  conditions: z
    .array(condition)
    .max(RULE_LIMITS.conditions)
    .optional()
    .meta({ description: 'All must hold' }),
});
export type RuleTest = z.output<typeof test>;

const body = test.extend({
  name: line('Name', RULE_LIMITS.name),
  actions: z.array(action).min(1, 'A rule needs something to do.').max(RULE_LIMITS.actions),
  enabled: flag.optional().meta({ description: 'A new rule is on unless this says otherwise' }),
  include_backlog: flag.optional().meta({
    description: 'A timed rule also acts on the tickets that are already overdue or quiet for that long',
  }),
});
export type RuleFields = z.output<typeof body>;

const manager = { scope: 'manager', apiKey: true } as const;
const saved = done.extend({ rule });
const change = { ...manager, body: body.partial().extend({ previous }), response: saved };

export const ruleContracts = {
  'GET /brands/:brandId/rules': {
    ...manager,
    openThrough: 'expired',
    outdatedBy: ['rules'],
    summary: "A brand's rules, in the order in which they act",
    response: z.object({ rules: z.array(rule) }),
  },
  'POST /brands/:brandId/rules': {
    ...manager,
    summary: 'Add a rule',
    body,
    status: 201,
    idempotent: true,
    response: saved,
  },
  'POST /brands/:brandId/rules/preview': {
    ...manager,
    summary: 'Which recent tickets a rule would have matched. Nothing is changed',
    body: test,
    response: z.object({
      /** How many tickets had the trigger and were tried. */
      tried: z.int(),
      tickets: z.array(
        z.object({ id: z.int(), subject: z.string(), status, customer_avatar_name: z.string() }),
      ),
    }),
  },
  'PUT /brands/:brandId/rules/:ruleId': { ...change, summary: 'Change a rule. What is left out stays' },
  'PATCH /brands/:brandId/rules/:ruleId': {
    ...change,
    openThrough: 'expired',
    summary: 'The same. A lapsed brand can only switch a rule off',
  },
  'DELETE /brands/:brandId/rules/:ruleId': {
    ...manager,
    openThrough: 'expired',
    summary: 'Delete a rule',
    response: done,
  },
  'DELETE /brands/:brandId/rules/:ruleId/failures': {
    ...manager,
    summary: "Dismiss a rule's failures",
    response: done,
  },
} satisfies Contracts;

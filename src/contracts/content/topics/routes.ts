import { z } from 'zod';
import { done, id, line, previous } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { languageQuery, versionContract, versions } from '#contracts/platform/version-fields.ts';
import { order } from '../rich-text/fields.ts';
import { TOPIC_LIMITS, TOPIC_PRESETS } from './rules.ts';

const topicField = z.object({ id: z.string(), label: z.string(), hint: z.string(), required: z.boolean() });
export type TopicField = z.infer<typeof topicField>;

const topic = z.object({
  id: z.int(),
  preset: z.enum(TOPIC_PRESETS).nullable(),
  name: z.string(),
  hint: z.string(),
  /** What its form asks, besides the subject and the message. */
  fields: z.array(topicField),
});
export type PortalTopic = z.infer<typeof topic>;

/** A removed topic stays known to the team, because tickets name it. */
const staffTopic = topic.extend({ versions, is_removed: z.boolean() });
export type StaffTopic = z.infer<typeof staffTopic>;

const OPTIONAL = { required: false } as const;
const hint = line('Hint', TOPIC_LIMITS.hint, OPTIONAL).default('');

const fieldInput = z.object({
  /** Leave it out for a new field. */
  id: z
    .string()
    .regex(/^[a-z][a-z\d]{0,11}$/)
    .optional(),
  label: line('Label', TOPIC_LIMITS.label),
  hint,
  required: z.boolean().default(false),
});

const topicInput = z.object({
  name: line('Name', TOPIC_LIMITS.name),
  hint,
  fields: z
    .array(fieldInput)
    .max(TOPIC_LIMITS.fields, `A topic can have at most ${TOPIC_LIMITS.fields} fields`)
    .default([]),
});
export type TopicInput = z.output<typeof topicInput>;

const version = versionContract(
  'a topic',
  { topicId: id },
  { name: line('Name', TOPIC_LIMITS.name, OPTIONAL).default(''), hint },
);

const editor = { scope: 'manager', apiKey: true } as const;
const saved = done.extend({ topic: staffTopic });

export const topicContracts = {
  'GET /brands/:brandId/topics': {
    scope: 'public',
    translated: true,
    outdatedBy: ['topics'],
    summary: "The topics of a brand's portal, in order and in the reader's language",
    query: languageQuery,
    response: z.object({ topics: z.array(topic) }),
  },
  'GET /brands/:brandId/ticket-topics': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['topics'],
    summary: "Every topic that a brand has or had, in the brand's own wording",
    response: z.object({ topics: z.array(staffTopic) }),
  },
  'POST /brands/:brandId/topics': {
    ...editor,
    summary: 'Add a topic',
    body: topicInput,
    status: 201,
    response: saved,
  },
  'PUT /brands/:brandId/topics/:topicId': {
    ...editor,
    summary: 'Replace a topic',
    body: topicInput.extend({ previous }),
    response: saved,
  },
  'PUT /brands/:brandId/topics/:topicId/versions/:language': {
    ...editor,
    ...version,
    summary: `${version.summary}. A field's texts are label_<id> and hint_<id>`,
    body: version.body.catchall(line('A text', TOPIC_LIMITS.hint, OPTIONAL)),
  },
  'DELETE /brands/:brandId/topics/:topicId': {
    ...editor,
    summary: 'Take a topic off the portal',
    response: done,
  },
  'PATCH /brands/:brandId/topics/reorder': {
    ...editor,
    summary: 'Put the topics in order',
    body: z.object({ order }),
    response: done,
  },
} satisfies Contracts;

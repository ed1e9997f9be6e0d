import { z } from 'zod';
import { done, flag, fromJson, timestamp, unlessBlank } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { answers, heading, problem, reading } from '../imports/reading.ts';
import { IMPORT_STATUSES } from '../imports/rules.ts';
import {
  HISTORY_BYTES,
  HISTORY_FIELDS,
  HISTORY_SOURCES,
  MEANINGS,
  PRESETS,
  type Contents,
  type HistoryField,
  type Meaning,
} from './rules.ts';

const historyImport = z.object({
  id: z.int(),
  file_name: z.string(),
  source: z.string(),
  status: z.enum(IMPORT_STATUSES),
  /** From 0 to 1. */
  progress: z.number(),
  /** Tickets, FAQs, articles and saved replies. */
  added: z.int(),
  /** Those that an earlier import had brought. */
  known: z.int(),
  unreadable: z.int(),
  /** Of those added, how many an undo has taken out again. */
  removed: z.int(),
  error: z.string().nullable(),
  created_at: timestamp,
});
export type HistoryImport = z.input<typeof historyImport>;

const fields = [...new Set(Object.values(HISTORY_FIELDS).flatMap((labels) => Object.keys(labels)))] as [
  HistoryField,
];
const mapping = z.partialRecord(z.enum(fields), heading, {
  error: ({ code }) =>
    code === 'invalid_type'
      ? 'mapping must be JSON from fields to column headings'
      : `The fields of a mapping are ${fields.join(', ')}`,
});
/** What JSON Lines and other desks call these fields. */
const OTHER_NAMES = new Map<string, HistoryField>([
  ['id', 'number'],
  ['old_number', 'number'],
  ['assignee', 'agent'],
  ['assigned_to', 'agent'],
  ['customer', 'avatar'],
  ['avatar_name', 'avatar'],
  ['uuid', 'avatar_uuid'],
  ['body', 'message'],
]);

/** A field with no heading is not mapped. */
function readMapping(given: string | z.input<typeof mapping> | null): unknown {
  const value = fromJson(given);
  if (typeof value !== 'object' || !value || Array.isArray(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([, column]) => column !== null && column !== '')
      .map(([field, column]) => [OTHER_NAMES.get(field) ?? field, column]),
  );
}

const contents = z.enum(Object.keys(HISTORY_FIELDS) as [Contents]);
const meaning = z.enum(Object.keys(MEANINGS) as [Meaning]);
const statuses = z.record(z.string().max(200), meaning);

const choices = answers.extend({
  contents: contents
    .optional()
    .meta({ description: 'Of a CSV file. Without it, the mapping or the headings say' }),
  mapping: z
    .preprocess(readMapping, mapping)
    .optional()
    .meta({ description: 'Column headings by field. Without it, they are guessed' }),
  statuses: z
    .preprocess(fromJson<z.input<typeof statuses>>, statuses)
    .optional()
    .meta({ description: "What the file's statuses, in lower case, mean here" }),
  keep_other_columns: flag.optional().meta({ description: "Put a row's other cells in an internal note" }),
});
export type HistoryChoices = z.output<typeof choices>;

const preview = reading.extend({
  contents,
  preset: z.enum(PRESETS),
  mapping,
  keep_other_columns: z.boolean(),
  /** What the mapping still lacks. */
  missing: z.array(z.string()),
  /** The rest is about this many rows, from the top. */
  rows_read: z.int(),
  is_whole_file: z.boolean(),
  statuses: z.array(z.object({ value: z.string(), rows: z.int(), means: meaning.nullable() })),
  samples: z.array(
    z.object({
      line: z.int(),
      title: z.string(),
      text: z.string(),
      ticket: z
        .object({
          customer: z.string(),
          date_as_written: z.string(),
          created_at: timestamp,
          status: z.string(),
        })
        .optional(),
    }),
  ),
  unreadable: z.int(),
  problems: z.array(problem),
  /** Of an archive: its store, and how many rows each of its tables has. */
  archive: z.object({ store: z.string(), counts: z.record(z.string(), z.int()) }).optional(),
});
export type HistoryPreview = z.input<typeof preview>;
export type LoadedHistoryPreview = z.output<typeof preview>;

const scope = 'co-owner';
const reads = { scope, openThrough: 'expired', outdatedBy: ['imports'] } as const;
const changed = done.extend({ import: historyImport });

export const historyContracts = {
  'POST /brands/:brandId/imports': {
    scope,
    summary:
      "Upload a store's history, and start importing it. Dates with no zone are in zone, or else the business hours', or else UTC",
    uploads: {
      fields: ['files'],
      max: 1,
      kind: 'CSV file, JSON Lines file or brand archive',
      bytes: HISTORY_BYTES,
    },
    body: choices.extend({
      source: z.enum(HISTORY_SOURCES, 'source must be csv, jsonl or archive'),
      start: unlessBlank(flag).meta({
        description: 'With false, the file waits to be previewed and started',
      }),
    }),
    status: 201,
    response: changed,
  },
  'GET /brands/:brandId/imports': {
    ...reads,
    summary: 'The latest imports of history, newest first',
    response: z.object({ imports: z.array(historyImport) }),
  },
  'GET /brands/:brandId/imports/:importId': {
    ...reads,
    summary: 'An import, with the first rows that could not be read. Its status ends as done or failed',
    response: z.object({
      status: z.enum(IMPORT_STATUSES),
      import: historyImport,
      problems: z.array(problem),
    }),
  },
  'GET /brands/:brandId/imports/:importId/rejected': {
    ...reads,
    summary:
      'Every row that could not be read, with its reason: as CSV for a CSV file, and otherwise as JSON Lines',
  },
  'POST /brands/:brandId/imports/:importId/preview': {
    scope,
    summary:
      'How the first rows are read with these choices, and what is still to be answered. It changes nothing',
    body: choices,
    response: z.object({ preview }),
  },
  'POST /brands/:brandId/imports/:importId/start': {
    scope,
    summary: 'Import a waiting file with these choices, in the background',
    body: choices,
    response: changed,
  },
  'POST /brands/:brandId/imports/:importId/undo': {
    scope,
    summary:
      'Take out what an import added, in the background, but for what has been worked on since. Settings stay',
    response: changed,
  },
  'DELETE /brands/:brandId/imports/:importId': {
    scope,
    openThrough: 'expired',
    summary: 'Stop an import and remove its file. What it has added stays',
    response: done,
  },
} satisfies Contracts;

import { z } from 'zod';
import type { HistoryChoices } from '#contracts/integrations/history/routes.ts';
import { HISTORY_LIMITS } from '#contracts/integrations/history/rules.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import type { Entry } from '../history-entries/entries.ts';
import { faulty } from '../history-entries/faulty.ts';
import { jsonLines } from '../history-entries/json-lines.ts';
import { decode } from '../imports/reader/encoding.ts';
import type { ImportRow } from '../imports/schema.ts';
import { readParts } from '../imports/stored-file.ts';
import { conversationReader, type Conversation } from './conversation.ts';
import { plainWords } from './statuses.ts';

const text = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((value) => String(value ?? ''));

const ticket = z.object({
  id: text,
  subject: text,
  status: text,
  priority: text,
  tags: z.array(text).max(100).nullish(),
  created_at: text,
  updated_at: text,
  customer: z.object({ name: text, uuid: text, email: text }),
  assignee: text,
  messages: z
    .array(
      z.object({
        from: z
          .string()
          .transform(plainWords)
          .pipe(z.enum(['customer', 'staff', 'note'])),
        author: text,
        body: text,
        html: z.boolean().optional(),
        created_at: text,
      }),
    )
    .max(HISTORY_LIMITS.thread)
    .default([]),
});

export type Line = { line: number; cells: string[] } & (
  { conversation: Conversation; fault?: undefined } | { fault: string; conversation?: undefined }
);

export async function* conversationsIn(
  desk: Desk,
  file: ImportRow,
  { encoding }: HistoryChoices,
  onProgress?: (fraction: number) => void,
): AsyncGenerator<Line> {
  for await (const { line, text: written, value, fault } of jsonLines(
    decode(readParts(desk, file, onProgress), encoding ?? file.encoding),
  )) {
    const place = { line, cells: [written] };
    const { data, error } = ticket.safeParse(value);
    if (!data) {
      const [issue] = error.issues;
      yield { ...place, fault: fault ?? `${issue?.path.join('.')}: ${issue?.message}` };
      continue;
    }
    const { id, customer, assignee, tags, messages, ...rest } = data;
    const conversation = {
      ...rest,
      ...customer,
      number: id,
      agent: assignee,
      tags: tags ?? [],
      created_at: data.created_at || (messages[0]?.created_at ?? ''),
      messages: messages.map((message) => ({ ...message, isHtml: message.html })),
    };
    yield { ...place, conversation };
  }
}

export async function lineReader(
  desk: Desk,
  brandId: number,
  choices: HistoryChoices,
): Promise<(line: Line) => Entry> {
  const read = await conversationReader(desk, brandId, choices, 'other');
  return ({ line, cells, conversation, fault }) =>
    conversation ? { line, cells, ...read(conversation) } : faulty(line, cells, fault);
}

export async function* jsonlEntries(
  desk: Desk,
  file: ImportRow,
  choices: HistoryChoices,
  onProgress: (fraction: number) => void,
): AsyncGenerator<Entry> {
  const read = await lineReader(desk, file.brand_id, choices);
  for await (const line of conversationsIn(desk, file, choices, onProgress)) yield read(line);
}

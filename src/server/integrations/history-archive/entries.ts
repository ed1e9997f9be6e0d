import type { Desk } from '#server/platform/desk/desk.ts';
import type { PastCustomer } from '#server/support/customers/past-customers.ts';
import type { Entry } from '../history-entries/entries.ts';
import { faulty } from '../history-entries/faulty.ts';
import type { JsonLine } from '../history-entries/json-lines.ts';
import type { RecordKind } from '../history-entries/schema.ts';
import type { ImportRow } from '../imports/schema.ts';
import * as content from './content.ts';
import { openArchive, type Archive } from './open-archive.ts';
import { customerRow, linksRow, readRow } from './rows.ts';
import * as settings from './settings.ts';
import { linkTicket, readRating, readTicket, type Customers } from './tickets.ts';

/** The tables that are read before the tickets, in an order that their references allow. No other one is read. */
const SETTINGS_AND_CONTENT: [
  table: string,
  kind: Exclude<RecordKind, 'ticket' | 'customer'>,
  read: settings.ReadChange,
][] = [
  ['brand', 'brand', settings.brandSettings],
  ['portal', 'portal', settings.portalLook],
  ['templates', 'template', settings.template],
  ['ticket_form', 'ticket_form', settings.ticketForm],
  ['synonym_lists', 'synonyms', settings.synonyms],
  ['tags', 'tag', settings.tag],
  ['topics', 'topic', content.topic],
  ['article_categories', 'category', content.category],
  ['faqs', 'faq', content.faq],
  ['articles', 'article', content.article],
  ['saved_replies', 'saved_reply', content.savedReply],
  ['views', 'view', content.view],
  ['rules', 'rule', content.rule],
];

export const TABLES_READ = [
  ...SETTINGS_AND_CONTENT.map(([table]) => table),
  'customers',
  'tickets',
  'ratings',
];

const ROWS_HELD = 200;

/** Lists are filled from their ends, so their rows must come in the brand's order. */
async function* inOrder(archive: Archive, table: string): AsyncGenerator<JsonLine, void> {
  if (!['topics', 'article_categories', 'faqs', 'articles'].includes(table))
    return yield* archive.rows(table);
  const places: { line: number; position: number }[] = [];
  for await (const { line, value } of archive.rows(table))
    places.push({ line, position: Number(value?.position) || 0 });
  places.sort((a, b) => a.position - b.position);
  while (places.length > 0) {
    const wanted = places.splice(0, ROWS_HELD).map(({ line }) => line);
    const held: JsonLine[] = [];
    for await (const row of archive.rows(table))
      if (wanted.includes(row.line)) held[wanted.indexOf(row.line)] = row;
    yield* held;
  }
}

async function* entriesOf(archive: Archive): AsyncGenerator<Entry> {
  type Part = Omit<Entry, 'line' | 'cells' | 'mark'>;
  async function* table(
    name: string,
    read: (row: settings.Row, line: number) => Part,
  ): AsyncGenerator<Entry> {
    for await (const { line, text, value, fault } of inOrder(archive, name)) {
      const mark = archive.mark(name, value?.id ?? value?.name);
      yield {
        ...(value
          ? ({ line, cells: [text], mark, ...read(value, line) } as Entry)
          : faulty(line, [text], fault)),
        within: `${name}.jsonl`,
      };
    }
  }

  for (const [name, kind, read] of SETTINGS_AND_CONTENT)
    yield* table(name, (row) => ({ kind, read: async (warn) => read(archive, row, warn) }));

  const customers: Customers = new Map();
  yield* table('customers', (row) => {
    const { data } = customerRow.safeParse(row);
    if (data) customers.set(data.id, { uuid: data.avatar_uuid, name: data.avatar_name });
    const read = async (): Promise<PastCustomer> => {
      const { id: _id, avatar_uuid: uuid, avatar_name: name, ...card } = readRow(customerRow, row);
      return { ...card, uuid, name };
    };
    return { kind: 'customer', read };
  });

  const links: Entry[] = [];
  yield* table('tickets', (row, line) => {
    const { data } = linksRow.safeParse(row);
    const named = data && { ...data, activity: data.activity.filter(({ kind }) => kind === 'merge') };
    if (named && (named.merged_into ?? named.follows_id ?? named.activity.length))
      links.push({
        line,
        cells: [],
        kind: 'link',
        mark: archive.mark('links', named.id),
        read: async () => linkTicket(archive, named),
      });
    return { kind: 'ticket', read: (warn) => readTicket(archive, customers, row, warn) };
  });
  yield* links;
  yield* table('ratings', (row) => ({
    kind: 'rating',
    read: async () => readRating(archive, customers, row),
  }));
}

export async function* archiveEntries(
  desk: Desk,
  file: ImportRow,
  _choices: unknown,
  onProgress: (fraction: number) => void,
): AsyncGenerator<Entry> {
  const archive = await openArchive(desk, file);
  const total = TABLES_READ.reduce((sum, name) => sum + (archive.counts[name] ?? 0), 1);
  let position = 0;
  for await (const entry of entriesOf(archive)) {
    onProgress(Math.min(0.99, ++position / total));
    yield { ...entry, position };
  }
}

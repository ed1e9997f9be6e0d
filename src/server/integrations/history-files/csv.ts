import type { HistoryChoices } from '#contracts/integrations/history/routes.ts';
import type { HistoryField } from '#contracts/integrations/history/rules.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { cleanText } from '#server/platform/http/validation.ts';
import type { Change, Entry } from '../history-entries/entries.ts';
import { faulty } from '../history-entries/faulty.ts';
import { markOf } from '../history-entries/marks.ts';
import { pastFaq, pastSavedReply } from '../history-entries/past-content.ts';
import type { Row } from '../imports/reader/rows.ts';
import { headingKey, openTable, tidy, type Table } from '../imports/reader/table.ts';
import type { ImportRow } from '../imports/schema.ts';
import { readParts } from '../imports/stored-file.ts';
import { conversationReader, type Conversation } from './conversation.ts';
import { HEADINGS, presetOf, type Mapping } from './presets.ts';
import { asHtml, isHtml, messageOf } from './texts.ts';

/** Every ticket's row has a cell that starts with a date. */
const HAS_DATE = /(^|[,;\t|]) ?"?\d+[-/.]\d+[-/.]\d/;

export function openCsv(
  desk: Desk,
  file: ImportRow,
  choices: HistoryChoices,
  onProgress?: (fraction: number) => void,
): Promise<Table> {
  const familiar = Object.values(HEADINGS).flatMap((synonyms) =>
    Object.values<readonly string[]>(synonyms).flat(),
  );
  const chosen = Object.values(choices.mapping ?? {}).map(headingKey);
  return openTable(
    () => readParts(desk, file, onProgress),
    choices.encoding ?? file.encoding,
    { familiar, chosen },
    (line) => HAS_DATE.test(line),
  );
}

/** In front of a file's own, where its unread rows are given back. */
export const REJECTED_HEADINGS = ['Line in the file', 'Why it was not read'];

export type Cell = (row: Row, field: HistoryField) => string;

export function cellReader(headings: string[], mapping: Mapping = {}): Cell {
  // Our own files guard spreadsheets against formulas with an apostrophe.
  const isOurs = presetOf(headings) === 'rezdesk' || headings[0] === REJECTED_HEADINGS[0];
  return ({ cells }, field) => {
    const cell = cells[headings.indexOf(mapping[field] ?? '')] ?? '';
    return isOurs ? cell.replace(/^'(?=[=+\-@\t])/, '') : cell;
  };
}

export const dateIn = (cell: Cell, row: Row): string =>
  tidy(`${cell(row, 'created_at')} ${cell(row, 'time')}`);

function conversationIn(
  headings: string[],
  { mapping = {}, keep_other_columns }: HistoryChoices,
  cell: Cell,
  row: Row,
): Conversation {
  const of = (field: HistoryField): string => cell(row, field);
  const mapped = Object.values(mapping);
  const others = headings.flatMap((heading, at) => {
    const text = row.cells[at]?.trim();
    return keep_other_columns && text && !mapped.includes(heading) ? `${heading}: ${text}` : [];
  });
  return {
    number: of('number'),
    subject: of('subject'),
    status: of('status'),
    priority: of('priority'),
    created_at: dateIn(cell, row),
    updated_at: of('updated_at'),
    name: of('avatar'),
    uuid: of('avatar_uuid'),
    email: of('email'),
    agent: of('agent'),
    tags: [of('tags')],
    messages: [
      { from: 'customer', body: of('message') },
      { from: 'staff', author: of('agent'), body: of('reply'), created_at: of('updated_at').trim() },
      { from: 'note', author: of('agent'), body: of('note') },
      { from: 'note', author: 'Import', body: others.join('\n'), isHtml: false },
    ],
  };
}

/** Returns the function that makes a file's rows into entries. Give it each of them, in order. */
export async function rowReader(
  desk: Desk,
  brandId: number,
  headings: string[],
  choices: HistoryChoices,
): Promise<(row: Row) => Entry> {
  const cell = cellReader(headings, choices.mapping);
  const readConversation = await conversationReader(desk, brandId, choices, presetOf(headings));
  return (row) => {
    const { line, cells, fault } = row;
    if (fault) return faulty(line, row.text === undefined ? cells : [row.text], fault);
    if (choices.contents === 'faqs') {
      const [question, answer] = [tidy(cell(row, 'question')), cleanText(cell(row, 'answer')).trim()];
      const fields = { question, answer: isHtml(answer) || !answer ? answer : asHtml(answer) };
      return {
        line,
        cells,
        kind: 'faq',
        mark: markOf('faq', question, tidy(answer)),
        read: () => pastFaq(desk, brandId, fields),
      };
    }
    if (choices.contents === 'saved_replies') {
      const [name, text] = [tidy(cell(row, 'name')), cell(row, 'message')];
      const read = async (): Promise<Change> =>
        pastSavedReply({ name, body: await messageOf(desk, brandId, text) });
      return { line, cells, kind: 'saved_reply', mark: markOf('saved reply', name, tidy(text)), read };
    }
    return { line, cells, ...readConversation(conversationIn(headings, choices, cell, row)) };
  };
}

export async function* csvEntries(
  desk: Desk,
  file: ImportRow,
  choices: HistoryChoices,
  onProgress: (fraction: number) => void,
): AsyncGenerator<Entry> {
  const table = await openCsv(desk, file, choices, onProgress);
  const read = await rowReader(desk, file.brand_id, table.headings, choices);
  for await (const rows of table.rows()) for (const row of rows) yield read(row);
}

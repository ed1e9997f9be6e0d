import { setImmediate } from 'node:timers/promises';
import type { HistoryChoices, LoadedHistoryPreview } from '#contracts/integrations/history/routes.ts';
import { shorten } from '#contracts/platform/text.ts';
import { STATUS_LABELS } from '#contracts/support/tickets/status.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { invalid, Refusal } from '#server/platform/refusal.ts';
import { isActive } from '#server/support/tickets/policy.ts';
import { TABLES_READ } from '../history-archive/entries.ts';
import { openArchive } from '../history-archive/open-archive.ts';
import type { Entry } from '../history-entries/entries.ts';
import { cellReader, dateIn, openCsv, rowReader } from '../history-files/csv.ts';
import { conversationsIn, lineReader, type Line } from '../history-files/jsonl.ts';
import { contentsOf, mappingFor, missingFrom, presetOf } from '../history-files/presets.ts';
import { meaningOf } from '../history-files/statuses.ts';
import {
  commonestStatuses,
  encodingQuestion,
  examplesOf,
  ROWS_SHOWN,
  ROWS_STUDIED,
} from '../imports/questions.ts';
import { studyDates } from '../imports/reader/moments.ts';
import { firstRows, tidy } from '../imports/reader/table.ts';
import type { ImportRow } from '../imports/schema.ts';

/** Reading a row whole takes far longer than looking at its date and status. */
const ROWS_TRIED = 50;
const MAX_CHARACTERS_STUDIED = 2_000_000;

const EMPTY = {
  headings: [],
  examples: [],
  questions: [],
  contents: 'tickets',
  preset: 'other',
  mapping: {},
  keep_other_columns: false,
  missing: [],
  rows_read: 0,
  is_whole_file: true,
  statuses: [],
  samples: [],
  unreadable: 0,
  problems: [],
} satisfies Partial<LoadedHistoryPreview>;

/** The top of a file, before its dates can be read. */
interface Top {
  layout: Partial<LoadedHistoryPreview>;
  rows: { date: string; status?: string; title: string; text: string }[];
  entries: (choices: HistoryChoices) => Promise<Entry[]>;
}

async function topOfCsv(desk: Desk, file: ImportRow, choices: HistoryChoices): Promise<Top> {
  const table = await openCsv(desk, file, choices);
  const { headings } = table;
  const { rows, isAll } = await firstRows(table, ROWS_STUDIED);
  if (rows.length === 0) throw invalid('This file has headings, but no rows below them.', 'files');
  const [preset, contents] = [presetOf(headings), choices.contents ?? contentsOf(headings, choices.mapping)];
  const mapping = mappingFor(headings, contents, choices.mapping);
  const cell = cellReader(headings, mapping);
  const keep_other_columns =
    choices.keep_other_columns ?? (!choices.mapping && (preset === 'google_forms' || preset === 'osticket'));
  return {
    layout: {
      headings,
      examples: examplesOf(headings, rows),
      contents,
      preset,
      mapping,
      keep_other_columns,
      missing: missingFrom(mapping, contents),
      is_whole_file: isAll,
    },
    rows: rows.map((row) => ({
      date: dateIn(cell, row),
      status: mapping.status && !row.fault ? cell(row, 'status') : undefined,
      title: cell(row, contents === 'faqs' ? 'question' : 'name'),
      text: cell(row, contents === 'faqs' ? 'answer' : 'message'),
    })),
    entries: async (settled) =>
      rows.slice(0, ROWS_TRIED).map(await rowReader(desk, file.brand_id, headings, settled)),
  };
}

async function topOfJsonLines(desk: Desk, file: ImportRow, choices: HistoryChoices): Promise<Top> {
  const lines: Line[] = [];
  let [size, is_whole_file] = [0, true];
  for await (const line of conversationsIn(desk, file, choices)) {
    is_whole_file = lines.length < ROWS_STUDIED && size < MAX_CHARACTERS_STUDIED;
    if (!is_whole_file) break;
    size += line.cells[0]?.length ?? 0;
    lines.push(line);
  }
  if (lines.every(({ fault }) => fault))
    throw invalid(
      `This file holds no ticket that can be read. Line ${lines[0]?.line ?? 1}: ${lines[0]?.fault ?? 'It is blank.'}`,
      'files',
    );
  return {
    layout: { is_whole_file },
    rows: lines.map(({ conversation }) => ({
      date: conversation?.created_at ?? '',
      status: conversation?.status,
      title: '',
      text: '',
    })),
    entries: async (settled) =>
      lines.slice(0, ROWS_TRIED).map(await lineReader(desk, file.brand_id, settled)),
  };
}

const excerpt = (text: string): string => shorten(tidy(text.slice(0, 2000)), 140);

async function tryRows(
  entries: Entry[],
  rows: Top['rows'],
): Promise<Pick<LoadedHistoryPreview, 'samples' | 'problems' | 'unreadable'>> {
  const { samples, problems }: Pick<LoadedHistoryPreview, 'samples' | 'problems'> = {
    samples: [],
    problems: [],
  };
  for (const [at, entry] of entries.entries()) {
    const { line } = entry;
    const { date = '', title = '', text = '' } = rows[at] ?? {};
    await setImmediate();
    try {
      if (entry.kind === 'ticket') {
        const { ticket, customer } = await entry.read(() => {});
        const status =
          STATUS_LABELS[ticket.status] +
          (isActive(ticket.status) && !ticket.waiting_since ? ', waiting for the customer' : '');
        const about = {
          customer: customer.name ?? customer.uuid ?? '',
          date_as_written: date,
          created_at: ticket.created_at,
          status,
        };
        samples.push({ line, title: ticket.subject, text: excerpt(ticket.body), ticket: about });
      } else {
        await entry.read(() => {});
        samples.push({
          line,
          title: excerpt(title),
          text: excerpt(text.slice(0, 2000).replace(/<[^<>]*>/g, ' ')),
        });
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push({ line, reason: error.message });
    }
  }
  return {
    samples: samples.slice(0, ROWS_SHOWN),
    problems: problems.slice(0, ROWS_SHOWN),
    unreadable: problems.length,
  };
}

/** Reads the top of the file. `settled` is the choices with everything that the file itself answers. */
export async function previewHistory(
  desk: Desk,
  file: ImportRow,
  choices: HistoryChoices,
): Promise<{ preview: LoadedHistoryPreview; settled: HistoryChoices }> {
  const encoding = choices.encoding ?? file.encoding;
  if (file.source === 'archive') {
    const { brand, counts } = await openArchive(desk, file);
    const archive = {
      store: excerpt(brand.name),
      counts: Object.fromEntries(TABLES_READ.map((table) => [table, counts[table] ?? 0])),
    };
    return { preview: { ...EMPTY, encoding, archive }, settled: {} };
  }
  const { layout, rows, entries } = await (file.source === 'csv' ? topOfCsv : topOfJsonLines)(
    desk,
    file,
    choices,
  );
  const known = { ...EMPTY, ...layout, encoding, rows_read: rows.length };
  const { questions, order } = studyDates(rows.map(({ date }) => date));
  // Our own export says its zone in the heading.
  const zone = known.preset === 'rezdesk' ? 'UTC' : choices.zone;
  const asked = [
    ...(await encodingQuestion(desk, file, encoding)),
    ...questions.filter(({ about }) => about !== 'zone' || known.preset !== 'rezdesk'),
  ];
  const { contents, mapping, keep_other_columns } = known;
  const settled = {
    ...choices,
    encoding,
    zone,
    contents,
    mapping,
    keep_other_columns,
    date_order: order ?? choices.date_order,
  };

  const statuses = commonestStatuses(
    rows.flatMap(({ status }) => (status === undefined ? [] : tidy(status.slice(0, 200)).toLowerCase())),
  ).map((status) => ({ ...status, means: meaningOf(status.value, known.preset, choices.statuses) ?? null }));
  const canRead = known.missing.length === 0 && asked.every(({ about }) => settled[about]);
  const tried = canRead && (await tryRows(await entries(settled), rows));
  return { preview: { ...known, questions: asked, statuses, ...tried }, settled };
}

import { IMPORT_LIMITS, type Encoding } from '#contracts/integrations/imports/rules.ts';
import { plainForm } from '#contracts/platform/words.ts';
import { cleanText } from '#server/platform/http/validation.ts';
import { invalid } from '#server/platform/refusal.ts';
import { decode } from './encoding.ts';
import { parseLines, splitLines, splitRows, type CouldBeRow, type Row } from './rows.ts';

const SEPARATORS = [',', ';', '\t', '|'];
/** The headings are looked for among this many lines. */
const TOP_LINES = 40;
const MAX_HEADING_LINE = 20_000;
/** A number, a date or a UUID. */
const LIKE_DATA = /^\d[\d\s.,:/T-]*$|^[\da-f]{8}-[\da-f-]{27}$/i;

export interface Table {
  /** No two are the same, and none is empty. */
  headings: string[];
  /** Reads the file from its start. Blank rows and repeats of the headings are left out. */
  rows: () => AsyncGenerator<Row[]>;
}

/** Headings that each field goes by, as `headingKey` spells them, likeliest first. */
export type Synonyms<Field extends string> = Record<Field, readonly string[]>;

/** A cell as one line of text that can be stored. */
export const tidy = (cell: string): string => cleanText(cell).replace(/\s+/g, ' ').trim();

/** Without case, spaces, punctuation or a unit in brackets. */
export const headingKey = (heading: string): string =>
  plainForm(heading.slice(0, IMPORT_LIMITS.heading))
    .toLowerCase()
    .replace(/\([^()]*\)|l\$/g, '')
    .replaceAll('#', 'number')
    .replace(/[^\p{L}\p{N}]/gu, '');

export function guessMapping<Field extends string>(
  headings: string[],
  synonyms: Synonyms<Field>,
): Partial<Record<Field, string>> {
  const free = new Map(headings.toReversed().map((heading) => [headingKey(heading), heading]));
  const mapping: Partial<Record<Field, string>> = {};
  for (const field of Object.keys(synonyms) as Field[]) {
    const key = synonyms[field].find((synonym) => free.has(synonym));
    if (!key) continue;
    mapping[field] = free.get(key);
    free.delete(key);
  }
  return mapping;
}

function named(cells: string[]): string[] {
  const names = new Set<string>();
  for (const [at, cell] of cells.entries()) {
    let name = tidy(cell.slice(0, IMPORT_LIMITS.heading)) || `Column ${at + 1}`;
    while (names.has(name)) name += ` (${at + 1})`;
    names.add(name);
  }
  return [...names];
}

type Candidate = { separator: string; at: number; cells: string[]; filled: number; familiar: number };

/** The line with the most familiar headings. Failing that, the first that is as full as most rows are. */
function findHeadings(lines: string[], familiar: Set<string>): Candidate | undefined {
  const bySeparator = SEPARATORS.map((separator) =>
    lines.flatMap((line, at): Candidate[] => {
      const [cells = []] = line.length > MAX_HEADING_LINE ? [] : parseLines([line], separator);
      const filled = cells.filter((cell) => cell.trim());
      if (filled.length < 2 || cells.length > IMPORT_LIMITS.columns) return [];
      const known = filled.filter((cell) => familiar.has(headingKey(cell)));
      return [{ separator, at, cells, filled: filled.length, familiar: known.length }];
    }),
  );
  const [best] = bySeparator.flat().toSorted((a, b) => b.familiar - a.familiar);
  if (best && best.familiar >= 2) return best;
  const cellsIn = (rows: Candidate[]): number => rows.reduce((sum, { filled }) => sum + filled, 0);
  const [rows = []] = bySeparator.toSorted((a, b) => cellsIn(b) - cellsIn(a));
  const usual = rows.map(({ filled }) => filled).toSorted((a, b) => a - b)[Math.floor(rows.length / 2)] ?? 0;
  return rows.find(({ filled, cells }) => filled >= usual || (filled > 2 && cells.length >= usual));
}

/** Finds a file's separator and its headings, below any title. */
export async function openTable(
  pieces: () => AsyncIterable<Buffer>,
  encoding: Encoding,
  synonyms: Synonyms<string>,
  couldBeRow?: CouldBeRow,
): Promise<Table> {
  const lines = (): AsyncGenerator<string[]> => splitLines(decode(pieces(), encoding));
  const top: string[] = [];
  for await (const some of lines()) if (top.push(...some.slice(0, TOP_LINES)) >= TOP_LINES) break;
  const found = findHeadings(top, new Set(Object.values(synonyms).flat()));
  if (!found)
    throw invalid('This file has no columns. Save it as CSV, with a heading above each column.', 'files');

  const { separator, at, cells } = found;
  const hasHeadings = found.familiar >= 2 || !cells.some((cell) => LIKE_DATA.test(cell.trim()));
  const isData = (row: Row): boolean =>
    row.fault !== undefined ||
    (row.cells.some((cell) => cell.trim()) &&
      !(hasHeadings && cells.every((cell, column) => cell.trim() === row.cells[column]?.trim())));
  return {
    headings: named(hasHeadings ? cells : cells.map(() => '')),
    async *rows() {
      const layout = { separator, couldBeRow, width: cells.length, after: hasHeadings ? at + 1 : at };
      for await (const rows of splitRows(lines(), layout)) yield rows.filter(isData);
    },
  };
}

export async function firstRows(table: Table, count: number): Promise<{ rows: Row[]; isAll: boolean }> {
  const rows: Row[] = [];
  let size = 0;
  for await (const some of table.rows()) {
    for (const { cells } of some) for (const cell of cells) size += cell.length;
    if (rows.push(...some) > count || size > count * 1000)
      return { rows: rows.slice(0, count), isAll: false };
  }
  return { rows, isAll: true };
}

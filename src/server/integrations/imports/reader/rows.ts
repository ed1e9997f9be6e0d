import { parse } from 'csv-parse/sync';

export interface Row {
  /** Where it starts in the file, from 1. */
  line: number;
  cells: string[];
  /** Why its cells cannot be trusted. */
  fault?: string;
  /** In place of `cells`, where the line could not be split. */
  text?: string;
}

/** For a file of prose, where the last line of a cell can have as many commas as a row. */
export type CouldBeRow = (line: string) => boolean;

const MAX_LINE = 1_000_000;
/** A quoted cell that has not ended within both of these never will. */
const LONGEST_ROW = { lines: 1024, characters: 250_000 };
const LINES_AT_ONCE = 128;
const STRAY_QUOTE = 'It has a quotation mark that is never closed.';

/** The file's lines, some at a time, whatever ends them. One that is too long is cut just past the limit. */
export async function* splitLines(
  texts: AsyncIterable<string>,
  maxLine = MAX_LINE,
): AsyncGenerator<string[]> {
  let rest = '';
  let endedInReturn = false;
  for await (const text of texts) {
    if (!text) continue;
    const lines = (rest + (endedInReturn ? text.replace(/^\n/, '') : text)).split(/\r*\n|\r/);
    endedInReturn = text.endsWith('\r');
    rest = (lines.pop() ?? '').slice(0, maxLine + 1);
    yield lines;
  }
  if (rest) yield [rest];
}

/** Leaves out a last row whose quote is still open. */
export const parseLines = (lines: string[], delimiter: string): string[][] =>
  parse(`${lines.join('\n')}\n`, {
    delimiter,
    record_delimiter: '\n',
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    skip_records_with_error: true,
  });

const linesIn = (cells: string[]): number =>
  cells.reduce((count, cell) => count + (cell.includes('\n') ? cell.split('\n').length - 1 : 0), 1);

function faultOf(cells: string[], separator: string, width: number): string | undefined {
  if (cells.slice(width).some((cell) => cell.trim()))
    return 'It has more cells than there are headings. A cell that holds a separator needs quotes.';
  const hasRunTogether =
    cells.length < width && cells.some((cell) => cell[0] === '"' && cell.includes(separator));
  return hasRunTogether ? STRAY_QUOTE : undefined;
}

/**
 * The rows after line `after`. A parser alone would let a stray quote swallow the rows below it. So where a quote
 * never closes, or joins lines that are each a whole row, its line is given up and reading goes on at the next.
 */
export async function* splitRows(
  source: AsyncIterable<string[]>,
  {
    separator,
    width,
    after,
    couldBeRow,
  }: { separator: string; width: number; after: number; couldBeRow?: CouldBeRow },
): AsyncGenerator<Row[]> {
  let lines: string[] = [];
  /** How many lines came before `lines`, and how many of `lines` have been read. */
  let [before, at] = [0, after];
  let reach = LINES_AT_ONCE;
  const isWholeRow = (index: number): boolean =>
    (lines[index] ?? '').split(separator).length >= width && (couldBeRow?.(lines[index] ?? '') ?? true);

  function giveUpLine(fault: string): Row {
    reach = 1;
    return { text: lines[at], line: before + ++at, cells: [], fault };
  }

  function takeRows(): Row[] {
    const block = lines.slice(at, at + reach);
    const tooLong = block.findIndex((line) => line.length > MAX_LINE);
    if (tooLong === 0) return [giveUpLine('It is too long to be a row.')];
    const parsed = parseLines(tooLong > 0 ? block.slice(0, tooLong) : block, separator);
    const isPastLongest = reach >= LONGEST_ROW.lines && block.join('\n').length > LONGEST_ROW.characters;
    if (parsed.length === 0 && (isPastLongest || at + reach >= lines.length))
      return [giveUpLine(STRAY_QUOTE)];
    reach = parsed.length === 0 ? 2 * reach : Math.min(2 * reach, LINES_AT_ONCE);
    const rows: Row[] = [];
    for (const cells of parsed) {
      const span = linesIn(cells);
      if (span > 1 && isWholeRow(at) && (isWholeRow(at + span - 1) || cells.length !== width))
        return [...rows, giveUpLine(STRAY_QUOTE)];
      rows.push({ line: before + at + 1, cells, fault: faultOf(cells, separator, width) });
      at += span;
    }
    return rows;
  }

  for await (const more of source) {
    const read = Math.min(at, lines.length);
    [lines, before, at] = [lines.slice(read).concat(more), before + read, at - read];
    while (lines.length - at > Math.max(reach, LONGEST_ROW.lines)) yield takeRows();
  }
  while (at < lines.length) yield takeRows();
}

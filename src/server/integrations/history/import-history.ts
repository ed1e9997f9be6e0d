import { eq } from 'drizzle-orm';
import type { HistoryChoices } from '#contracts/integrations/history/routes.ts';
import { IMPORT_LIMITS } from '#contracts/integrations/imports/rules.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { archiveEntries } from '../history-archive/entries.ts';
import type { Entry } from '../history-entries/entries.ts';
import { csvEntries } from '../history-files/csv.ts';
import { jsonlEntries } from '../history-files/jsonl.ts';
import { endImports } from '../imports/life-cycle.ts';
import { imports, type ImportRow } from '../imports/schema.ts';
import { stepSizeOn, tooManyRows } from '../imports/steps.ts';
import { saveStep } from './save-step.ts';

/** In short tickets. Everyone waits while a step is read, and on the embedded database also for its transaction. */
const STEP = { embedded: 12, server: 50 };
const CHARACTERS_OF_SHORT_TICKET = 4000;
const STEPS_PER_PLAN = 200;

/** Content and settings may name the record before them, so each is a step of its own. */
function weightOf({ kind, cells }: Entry): number {
  if (kind === 'rating' || kind === 'link') return 4;
  if (kind !== 'ticket' && kind !== 'customer') return Infinity;
  return Math.ceil(cells.reduce((sum, { length }) => sum + length, 1) / CHARACTERS_OF_SHORT_TICKET);
}

/** Imports what is left of a file, and pauses after each step. Rows that are done are read again, to number equal ones. */
export async function* importHistory(desk: Desk, file: ImportRow): AsyncGenerator<void> {
  const stepSize = stepSizeOn(desk, STEP);
  const read =
    file.source === 'archive' ? archiveEntries : file.source === 'jsonl' ? jsonlEntries : csvEntries;
  const entries: Entry[] = [];
  let [progress, weight, count, steps, last_line] = [0, 0, 0, 0, 0];
  const save = async (): Promise<void> => {
    weight = 0;
    if (entries.length > 0)
      await saveStep(desk, file, {
        entries: entries.splice(0),
        last_line,
        progress,
        plansAnew: ++steps % STEPS_PER_PLAN === 0,
      });
  };

  for await (const entry of read(
    desk,
    file,
    file.choices as HistoryChoices,
    (fraction) => (progress = fraction),
  )) {
    if (entries[0] && entries[0].kind !== entry.kind) yield await save();
    if (count++ === IMPORT_LIMITS.rows) {
      await save();
      throw tooManyRows(entry.line);
    }
    last_line = entry.position ?? entry.line;
    if (last_line > file.last_line) entries.push(entry);
    if ((weight += weightOf(entry)) >= stepSize) yield await save();
  }
  await save();
  await endImports(desk, eq(imports.id, file.id), { status: 'done', progress: 1 });
}

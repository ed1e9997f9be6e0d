import type { Answers, Question } from '#contracts/integrations/imports/reading.ts';
import type { Encoding } from '#contracts/integrations/imports/rules.ts';
import { shorten } from '#contracts/platform/text.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { invalid } from '#server/platform/refusal.ts';
import { tellingTexts } from './reader/encoding.ts';
import type { Row } from './reader/rows.ts';
import { tidy } from './reader/table.ts';
import type { ImportRow } from './schema.ts';
import { readPart } from './stored-file.ts';

export const ROWS_STUDIED = 1000;
export const ROWS_SHOWN = 5;
const STATUSES_SHOWN = 20;

const ASKED: Record<Question['about'], string> = {
  encoding: 'The file is not in Unicode. Choose its encoding.',
  date_order: 'Say whether its dates have the day or the month first.',
  zone: 'Its dates name no time zone. Choose one.',
};

/** Asked where the file's encoding is only a guess. */
export async function encodingQuestion(desk: Desk, file: ImportRow, encoding: Encoding): Promise<Question[]> {
  if (file.doubtful_part === null) return [];
  return [
    {
      about: 'encoding',
      examples: tellingTexts(await readPart(desk, file.id, file.doubtful_part), encoding),
    },
  ];
}

export function requireAnswered(
  { missing: [missing], questions }: { missing: string[]; questions: Question[] },
  answers: Answers,
): void {
  if (missing) throw invalid(`Choose the column that holds the ${missing}.`, 'mapping');
  const open = questions.find(({ about }) => !answers[about]);
  if (open) throw invalid(ASKED[open.about], open.about);
}

/** A cell of each column. */
export const examplesOf = (headings: string[], rows: Row[]): string[] =>
  headings.map((_, column) =>
    shorten(tidy(rows.find(({ cells }) => cells[column]?.trim())?.cells[column]?.slice(0, 500) ?? ''), 40),
  );

/** The commonest of a file's statuses, each with the number of its rows. */
export function commonestStatuses(statuses: string[]): { value: string; rows: number }[] {
  const counted = new Map<string, number>();
  for (const status of statuses) counted.set(status, (counted.get(status) ?? 0) + 1);
  return [...counted]
    .map(([value, rows]) => ({ value, rows }))
    .toSorted((a, b) => b.rows - a.rows)
    .slice(0, STATUSES_SHOWN);
}

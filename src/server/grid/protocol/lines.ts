import { z } from 'zod';
import { integer } from '#contracts/platform/fields.ts';
import { cleanText } from '#server/platform/http/validation.ts';
import { invalid } from '#server/platform/refusal.ts';

/** A line of the protocol. Its first field says what it is. */
export type Line = (string | number)[];

const MAX_LINES = 200;

/** Everything but printable ASCII, and the two characters that mean something in a line. */
const NEEDS_ESCAPE = /[^ -~]|[%|]/gu;

export function encodeLines(lines: Line[]): string {
  const encode = (field: string | number): string =>
    String(field).toWellFormed().replace(NEEDS_ESCAPE, encodeURIComponent);
  return lines.map((line) => line.map(encode).join('|')).join('\n');
}

function decodeField(field: string): string {
  try {
    return cleanText(decodeURIComponent(field));
  } catch {
    throw invalid('A field is not percent-encoded UTF-8.');
  }
}

export function decodeLines(body: string): string[][] {
  const lines = body.split('\n').filter(Boolean);
  if (lines.length > MAX_LINES) throw invalid(`A request can have ${MAX_LINES} lines at most.`);
  return lines.map((line) => line.split('|').map(decodeField));
}

/** The fields of every line with this name. */
export function readLines<T>(lines: string[][], name: string, fields: z.ZodType<T>): T[] {
  return lines
    .filter(([first]) => first === name)
    .map((line) => {
      const parsed = fields.safeParse(line.slice(1));
      if (!parsed.success) throw invalid(`The ${name} line is malformed.`);
      return parsed.data;
    });
}

export function readLine<T>(lines: string[][], name: string, fields: z.ZodType<T>): T {
  const [line, ...more] = readLines(lines, name, fields);
  if (line === undefined || more.length > 0) throw invalid(`The request needs one ${name} line.`);
  return line;
}

export const uuidField = z.guid().toLowerCase();
export const flagField = z.enum(['0', '1']).transform((flag) => flag === '1');
export const nameField = z.string().trim().min(1).max(100).regex(/^.*$/);

export interface Place {
  region: string;
  slurl: string;
}

/** Objects can stand a little outside their region, and OpenSimulator's regions can be large. */
const coordinate = integer(-100_000, 100_000).transform((value) => Math.max(0, value));

/** Where the object stands, which every request says. */
export function readPlace(lines: string[][]): Place {
  const [region, ...position] = readLine(
    lines,
    'at',
    z.tuple([nameField, coordinate, coordinate, coordinate]),
  );
  const path = [encodeURIComponent(region), ...position].join('/');
  return { region, slurl: `https://maps.secondlife.com/secondlife/${path}` };
}

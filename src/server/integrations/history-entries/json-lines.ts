import { splitLines } from '../imports/reader/rows.ts';

const MAX_LINE = 8_000_000;

export type JsonLine = { line: number; text: string } & (
  { value: Record<string, unknown>; fault?: undefined } | { fault: string; value?: undefined }
);

function parsed(text: string): Pick<JsonLine, 'value' | 'fault'> {
  if (text.length > MAX_LINE) return { fault: 'It is longer than 8 million characters.' };
  try {
    const value: unknown = JSON.parse(text);
    if (typeof value === 'object' && value && !Array.isArray(value))
      return { value: value as Record<string, unknown> };
  } catch {
    // The parser's own words would quote the line.
  }
  return { fault: 'It is not a JSON object. Each ticket goes on one line of its own.' };
}

export async function* jsonLines(texts: AsyncIterable<string>): AsyncGenerator<JsonLine, void> {
  let line = 0;
  for await (const lines of splitLines(texts, MAX_LINE))
    for (const text of lines) {
      line++;
      if (text.trim()) yield { line, text, ...parsed(text) } as JsonLine;
    }
}

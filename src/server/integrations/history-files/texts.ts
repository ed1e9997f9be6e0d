import { HISTORY_LIMITS } from '#contracts/integrations/history/rules.ts';
import { formatCount } from '#contracts/platform/text.ts';
import { readAhead } from '#server/content/rich-text/read-ahead.ts';
import { readText } from '#server/content/rich-text/read-text.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { admitText } from '#server/platform/http/validation.ts';
import { invalid } from '#server/platform/refusal.ts';

/** A position such as <128, 64, 22>, a heart and a lone <name> are no markup. */
const MARKUP =
  /<\/(p|div|a|b|i|u|em|strong|span|font|li|td|h\d|body|blockquote|pre)>|<(br|hr|p)\s?\/?>|<(img|p|div) \w[^<>]*>/i;

export const isHtml = (text: string): boolean => MARKUP.test(text);

/** A message as plain text, whole. */
export async function messageOf(
  desk: Desk,
  brandId: number,
  given: string,
  html = isHtml(given),
): Promise<string> {
  if (given.length > HISTORY_LIMITS.message)
    throw invalid(`It has a message of over ${formatCount(HISTORY_LIMITS.message)} characters.`);
  if (!html) return admitText(given).trim();
  // Where tags alone break the lines, those of the source mean nothing.
  const input = admitText(
    /<(br|p|div|li)\b/i.test(given) && !/<pre\b/i.test(given) ? given.replace(/\s+/g, ' ') : given,
  );
  const read =
    (await readAhead(desk, brandId, input, 'message')) ??
    readText({ input, publicUrl: desk.config.publicUrl, field: 'message' });
  return read.text.replaceAll('\u00a0', ' ').replace(/\n +(?![-\d ])/g, '\n');
}

/** Plain text as paragraphs. */
export const asHtml = (text: string): string =>
  text
    .replace(/&/g, '&amp;')
    .replace(/</g, '&lt;')
    .replace(/>/g, '&gt;')
    .split(/\n{2,}/)
    .map((paragraph) => `<p>${paragraph.replaceAll('\n', '<br>')}</p>`)
    .join('');

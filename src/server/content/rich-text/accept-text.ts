import type { Tx } from '#server/platform/desk/desk.ts';
import { cleanText } from '#server/platform/http/validation.ts';
import { invalid } from '#server/platform/refusal.ts';
import { cleanHtml } from './clean-html.ts';
import { holdImages, imageKeys, type TextPlace } from './images.ts';
import { plainText } from './plain-text.ts';

const INVISIBLE = /^[\s\p{Default_Ignorable_Code_Point}]*$/u;

interface Destination extends TextPlace {
  field: string;
  /** The refusal for a text with nothing left to show. */
  required: string;
}

/** Readies HTML for saving in this transaction: cleans it, and keeps its images. */
export async function acceptText(
  tx: Tx,
  input: string,
  to: Destination,
): Promise<{ html: string; text: string }> {
  // Character references can spell the control characters that the request was cleaned of.
  const html = cleanText(cleanHtml(input, tx.config.publicUrl));
  const text = plainText(html);
  const keys = imageKeys(html);
  if (INVISIBLE.test(text) && keys.length === 0) throw invalid(to.required, to.field);
  await holdImages(tx, to, keys, to.field);
  return { html, text };
}

import type { Tx } from '#server/platform/desk/desk.ts';
import { invalid } from '#server/platform/refusal.ts';
import { holdImages, imageKeys, type TextPlace } from './images.ts';
import { readText, type CleanText } from './read-text.ts';

const INVISIBLE = /^[\s\p{Default_Ignorable_Code_Point}]*$/u;

interface Destination extends TextPlace {
  field: string;
  /** The refusal for a text with nothing left to show. */
  required: string;
}

/** Readies HTML for saving in this transaction: cleans it unless that is done, and keeps its images. */
export async function acceptText(tx: Tx, input: string | CleanText, to: Destination): Promise<CleanText> {
  const { html, text } =
    typeof input === 'string' ? readText({ input, publicUrl: tx.config.publicUrl, field: to.field }) : input;
  const keys = imageKeys(html);
  if (INVISIBLE.test(text) && keys.length === 0) throw invalid(to.required, to.field);
  await holdImages(tx, to, keys, to.field);
  return { html, text };
}

/** The same for a version in another language, which has both its heading and its text, or neither. */
export async function acceptVersion(
  tx: Tx,
  heading: { field: string; text: string },
  input: string | CleanText,
  to: Destination,
): Promise<CleanText> {
  if (heading.text) return acceptText(tx, input, to);
  if (input === '') return { html: '', text: '' };
  throw invalid(to.required, heading.field);
}

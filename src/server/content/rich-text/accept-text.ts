import type { Tx } from '#server/platform/desk/desk.ts';
import { admitText } from '#server/platform/http/validation.ts';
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
  // Character references can spell what the request was cleaned of, and tags can part a pile of accents.
  const html = admitText(cleanHtml(input, tx.config.publicUrl, to.field), to.field);
  const text = admitText(plainText(html), to.field);
  const keys = imageKeys(html);
  if (INVISIBLE.test(text) && keys.length === 0) throw invalid(to.required, to.field);
  await holdImages(tx, to, keys, to.field);
  return { html, text };
}

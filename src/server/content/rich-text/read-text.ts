import { admitText } from '#server/platform/http/validation.ts';
import { cleanHtml } from './clean-html.ts';
import { plainText } from './plain-text.ts';

export interface GivenText {
  input: string;
  publicUrl: string;
  /** The input that a refusal names. */
  field: string;
}

export interface CleanText {
  html: string;
  text: string;
}

export function readText({ input, publicUrl, field }: GivenText): CleanText {
  // Character references can spell what the request was cleaned of, and tags can part a pile of accents.
  const html = admitText(cleanHtml(input, publicUrl, field), field);
  return { html, text: admitText(plainText(html), field) };
}

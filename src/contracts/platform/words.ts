/** Letters that Unicode does not reduce to plain ones: those with strokes, and small capitals. */
const PLAIN: Record<string, string> = {
  ...Object.fromEntries(Array.from('ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘqʀꜱᴛᴜᴠᴡxʏᴢ', (c, i) => [c, String.fromCharCode(97 + i)])),
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  æ: 'ae',
  œ: 'oe',
  ß: 'ss',
  ς: 'σ',
  ı: 'i',
};

/** Accents, Hebrew and Arabic vowel points, and what is invisible. Other scripts spell with their marks. */
const DECORATION =
  /[\u0300-\u036f]+|[\u0591-\u05bd]+|[\u064b-\u065f]+|\u0640|\p{Default_Ignorable_Code_Point}/gu;

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const TOKEN = new RegExp(
  String.raw`([${UNSPACED}]+)|((?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+)|[\p{S}%]`,
  'gu',
);

const MAX_WORD = 40;

const MARK = String.raw`[\p{M}\p{Grapheme_Extend}]`;

/** Normalising sorts the marks on a letter, in the square of their number. No language needs more than these. */
const PILED_MARKS = new RegExp(`(?<!${MARK})(${MARK}{30})${MARK}+`, 'gu');

/** Two Arabic honorifics that are one character each, and that normalising would spell out in up to 18. */
const PHRASE_LIGATURES = /[\ufdfa\ufdfb]/g;

/** Unicode normalisation, in time that grows in step with the text. */
export const normalized = (text: string, form: 'NFC' | 'NFKC' | 'NFKD'): string =>
  (form === 'NFC' ? text : text.replace(PHRASE_LIGATURES, ' ')).replace(PILED_MARKS, '$1').normalize(form);

/** What other keyboards and pasting make of a text, undone: full-width and fancy letters, odd spaces, invisible marks. */
export const plainForm = (text: string): string =>
  normalized(text.replace(/\p{Default_Ignorable_Code_Point}/gu, ''), 'NFKC');

/** A text without its case, accents and decoration, for comparing. */
export function fold(text: string): string {
  // Decoration is removed first too, so that piles of it need no sorting.
  const letters = normalized(text.replace(DECORATION, ''), 'NFKD');
  const bare = normalized(letters.toLowerCase().replace(DECORATION, ''), 'NFC');
  return bare.replace(/[^\p{ASCII}]/gu, (letter) => PLAIN[letter] ?? letter);
}

/**
 * The distinct search terms of a text: words, symbols, and overlapping pairs of characters where a script has
 * no spaces. The last character of such a run stands alone, so that every character begins some term.
 */
export function wordsOf(text: string): string[] {
  const words = new Set<string>();
  for (const [token, unspaced] of fold(text).matchAll(TOKEN)) {
    if (unspaced) Array.from(token).forEach((letter, at, all) => words.add(letter + (all[at + 1] ?? '')));
    else words.add(token.length <= MAX_WORD ? token : Array.from(token).slice(0, MAX_WORD).join(''));
  }
  return [...words];
}

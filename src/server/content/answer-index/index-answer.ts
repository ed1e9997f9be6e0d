import type { Versions } from '#contracts/platform/versions.ts';
import { wordsOf } from '#contracts/platform/words.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { answerWords } from './schema.ts';

/** Of each language's text, so that a save holds up nobody. */
const INDEXED_LENGTH = 10_000;

/** People type "didnt" as often as "didn't". */
export const withoutApostrophes = (text: string): string => text.replace(/['’ʼ´`]/g, '');

const bothSpellings = (text: string): string[] => [
  ...new Set([...wordsOf(text), ...wordsOf(withoutApostrophes(text))]),
];

/** Words hold no quotes or backslashes, so this is all the quoting they need. */
function vectorOf(row: object & { versions: Versions }, title: string, text: string): string {
  const wordings = [row, ...Object.values(row.versions)] as Record<string, string | undefined>[];
  const termsOf = (field: string, place: string): string[] =>
    wordings
      .flatMap((wording) => bothSpellings(wording[field]?.slice(0, INDEXED_LENGTH) ?? ''))
      .map((word) => `'${word}':${place}`);
  return [...termsOf(title, '1A'), ...termsOf(text, '2')].join(' ');
}

interface Worded {
  id: number;
  versions: Versions;
}
type Faq = Worded & { question: string; answer_text: string };

const rowOfFaq = (faq: Faq): typeof answerWords.$inferInsert => ({
  faq_id: faq.id,
  words: vectorOf(faq, 'question', 'answer_text'),
});

export async function indexFaq({ db }: Desk, faq: Faq): Promise<void> {
  const row = rowOfFaq(faq);
  await db.insert(answerWords).values(row).onConflictDoUpdate({ target: answerWords.faq_id, set: row });
}

/** For an FAQ that was stored without its words. An edit that is saved meanwhile wins. */
export async function indexOlderFaq({ db }: Desk, faq: Faq): Promise<void> {
  await db.insert(answerWords).values(rowOfFaq(faq)).onConflictDoNothing();
}

/** Its tags and category are the team's own, and stay out. */
export async function indexArticle(
  { db }: Desk,
  article: Worded & { title: string; content_text: string; is_public?: boolean },
): Promise<void> {
  if (!article.is_public) return;
  const row = { article_id: article.id, words: vectorOf(article, 'title', 'content_text') };
  await db.insert(answerWords).values(row).onConflictDoUpdate({ target: answerWords.article_id, set: row });
}

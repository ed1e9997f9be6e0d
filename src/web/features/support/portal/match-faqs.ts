import { stemmer } from 'stemmer';
import { fold, wordsOf } from '#contracts/platform/words.ts';

const MAX_MATCHES = 3;
/** Enough of a word for "redeliver" to meet "redelivery", and for forms in other languages to meet. */
const STEM = 5;
const IN_QUESTION = 2;
const IN_ANSWER = 1;

const FILLER = new Set(
  'about after and any are but can did does doesn don for from get got has have help how its just need not please problem that the them there this was what when where which why will with won you your'.split(
    ' ',
  ),
);

/** Short Latin words say little. A pair of Japanese or Chinese characters can be a whole word. */
const stemsOf = (text: string): string[] =>
  wordsOf(text)
    .filter((word) => !FILLER.has(word) && word.length > (/^\p{ASCII}+$/u.test(word) ? 2 : 1))
    .map((word) => stemmer(word).slice(0, STEM));

/** The FAQs that share a word of their question, or two of their answer, with a subject. Best first. */
export function matchFaqs<Faq extends { question: string; answer_text: string }>(
  faqs: Faq[],
  subject: string,
): Faq[] {
  const wanted = [...new Set(stemsOf(subject))];
  const hits = (text: string): number => {
    const stems = new Set(stemsOf(text));
    return wanted.filter((stem) => stems.has(stem)).length;
  };
  return faqs
    .map((faq) => ({ faq, score: hits(faq.question) * IN_QUESTION + hits(faq.answer_text) * IN_ANSWER }))
    .filter(({ score }) => score >= IN_QUESTION)
    .toSorted((a, b) => b.score - a.score)
    .slice(0, MAX_MATCHES)
    .map(({ faq }) => faq);
}

/** The FAQs that hold every word of a search, in any order and form. Words that say little count only by themselves. */
export function searchFaqs<Faq extends { question: string; answer_text: string }>(
  faqs: Faq[],
  search: string,
): Faq[] {
  const typed = wordsOf(search);
  const telling = typed.filter((word) => !FILLER.has(word));
  return faqs.filter(({ question, answer_text }) => {
    const text = fold(`${question}\n${answer_text}`);
    const stems = new Set(wordsOf(text).map(stemmer));
    return (telling.length > 0 ? telling : typed).every(
      (word) => text.includes(word) || stems.has(stemmer(word)),
    );
  });
}

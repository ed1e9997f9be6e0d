import { and, eq, notExists, sql, type SQL } from 'drizzle-orm';
import type { Answer } from '#contracts/content/help-centre/routes.ts';
import type { Locale } from '#contracts/platform/languages.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { indexOlderFaq } from '../answer-index/index-answer.ts';
import { answerWords } from '../answer-index/schema.ts';
import { faqs } from '../faqs/schema.ts';
import { isPublished } from '../knowledge-base/policy.ts';
import { articles, categories } from '../knowledge-base/schema.ts';
import { meaningsOf, type Meaning } from './meanings.ts';
import { shownFaqs, titleIn } from './queries.ts';
import { synonymsOf } from './synonyms.ts';

const MAX_FOUND = 8;

function queryOf(meaning: Meaning, weight: 'A' | ''): string {
  const quoted = (term: string): string =>
    term.endsWith('*') ? `'${term.slice(0, -1)}':*${weight}` : `'${term}'${weight && `:${weight}`}`;
  return meaning.map((terms) => `(${terms.map(quoted).join(' & ')})`).join(' | ');
}

/** How many of the meanings an answer holds. */
const held = (meanings: Meaning[], weight: 'A' | ''): SQL =>
  sql.join(
    meanings.map((meaning) => sql`(words @@ ${queryOf(meaning, weight)}::tsquery)::integer`),
    sql` + `,
  );

/** Release 0.1.0 stored FAQs without their words. */
async function indexOlderFaqs(desk: Desk, brand: BrandRow): Promise<void> {
  const indexed = desk.db.select().from(answerWords).where(eq(answerWords.faq_id, faqs.id));
  const older = await desk.db
    .select()
    .from(faqs)
    .where(and(shownFaqs(brand), notExists(indexed)));
  for (const faq of older) await indexOlderFaq(desk, faq);
}

/**
 * An answer is found if it holds all that was asked, or half of it with some in its title. People name the product
 * and add a please, which no answer does.
 */
export async function searchAnswers(
  desk: Desk,
  brand: BrandRow,
  search: string,
  locale: Locale | undefined,
  isLoose = false,
): Promise<Answer[]> {
  const read = await meaningsOf(desk, search, locale ?? 'en', await synonymsOf(desk, brand.id));
  // Filler words alone may still be the start of a word that is being typed.
  const meanings = read.telling.length > 0 || isLoose ? read.telling : read.filler;
  if (meanings.length === 0) return [];
  const isEnough = isLoose
    ? sql`anywhere + in_title >= 2`
    : sql`anywhere = ${meanings.length} or (2 * anywhere >= ${meanings.length} and in_title > 0)`;
  await indexOlderFaqs(desk, brand);
  const { rows } = await desk.db.execute<Answer>(sql`
    select kind, id, title
    from (
      select 'faq' as kind, faqs.id, ${titleIn(locale, faqs.question, faqs.versions)} as title, faqs.position, words
      from ${faqs} join ${answerWords} on faq_id = faqs.id where ${shownFaqs(brand)}
      union all
      select 'article', articles.id, ${titleIn(locale, articles.title, articles.versions)}, articles.position, words
      from ${articles} join ${categories} on ${categories.id} = category_id join ${answerWords} on article_id = articles.id
      where ${isPublished(brand)}
    ) answers, lateral (select ${held(meanings, '')} as anywhere, ${held(meanings, 'A')} as in_title offset 0) score
    where ${isEnough}
    order by anywhere + in_title desc, kind desc, position, id
    limit ${MAX_FOUND}`);
  return rows;
}

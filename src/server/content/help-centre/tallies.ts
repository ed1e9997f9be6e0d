import { and, asc, desc, eq, gt, lte, sql } from 'drizzle-orm';
import type { AnswerKey, HelpInsights } from '#contracts/content/help-centre/routes.ts';
import { HELP_LIMITS } from '#contracts/content/help-centre/rules.ts';
import { shortenToBytes } from '#contracts/platform/text.ts';
import { DAY, isoDate, later } from '#contracts/platform/time.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { faqs } from '../faqs/schema.ts';
import { articles } from '../knowledge-base/schema.ts';
import { answerVotes, missedSearches } from './schema.ts';

const KEPT_DAYS = 90;
const MAX_SHOWN = 50;
const MAX_SEARCH_BYTES = 400;

const daysAgo = ({ clock }: Desk, days: number): string => isoDate(later(clock.now(), -days * DAY));

export async function countMiss(desk: Desk, brand_id: number, typed: string): Promise<void> {
  const [day, search] = [
    daysAgo(desk, 0),
    shortenToBytes(typed.toLowerCase().replace(/\s+/g, ' '), MAX_SEARCH_BYTES),
  ];
  const { times, ...columns } = missedSearches;
  const others = and(
    eq(columns.brand_id, brand_id),
    eq(columns.day, day),
    sql`${columns.search} <> ${search}`,
  );
  if ((await desk.db.$count(missedSearches, others)) >= HELP_LIMITS.missesPerDay) return;
  await desk.db
    .insert(missedSearches)
    .values({ brand_id, day, search, times: 1 })
    .onConflictDoUpdate({
      target: [columns.brand_id, columns.day, columns.search],
      set: { times: sql`${times} + 1` },
    });
}

export async function countVote(
  desk: Desk,
  brand_id: number,
  { kind, id, helpful }: AnswerKey & { helpful: boolean },
): Promise<void> {
  const votes = answerVotes;
  const [yes, no] = helpful ? [1, 0] : [0, 1];
  await desk.db
    .insert(votes)
    .values({ brand_id, day: daysAgo(desk, 0), kind, answer_id: id, helpful: yes, unhelpful: no })
    .onConflictDoUpdate({
      target: [votes.brand_id, votes.day, votes.kind, votes.answer_id],
      set: { helpful: sql`${votes.helpful} + ${yes}`, unhelpful: sql`${votes.unhelpful} + ${no}` },
    });
}

/** Answers that helped least come first, as they are the ones to rewrite. */
export async function helpInsights(desk: Desk, brandId: number, days: number): Promise<HelpInsights> {
  const before = daysAgo(desk, days);
  const times = sql<number>`sum(${missedSearches.times})`;
  const missed = await desk.db
    .select({ search: missedSearches.search, times })
    .from(missedSearches)
    .where(and(eq(missedSearches.brand_id, brandId), gt(missedSearches.day, before)))
    .groupBy(missedSearches.search)
    .orderBy(desc(times), asc(missedSearches.search))
    .limit(MAX_SHOWN);

  const { kind, answer_id: id } = answerVotes;
  const title = sql<string>`coalesce(${faqs.question}, ${articles.title})`;
  const helpful = sql<number>`sum(${answerVotes.helpful})`;
  const unhelpful = sql<number>`sum(${answerVotes.unhelpful})`;
  const answers = await desk.db
    .select({ kind, id, title, helpful, unhelpful })
    .from(answerVotes)
    .leftJoin(faqs, and(eq(kind, 'faq'), eq(faqs.id, id)))
    .leftJoin(articles, and(eq(kind, 'article'), eq(articles.id, id)))
    .where(and(eq(answerVotes.brand_id, brandId), gt(answerVotes.day, before), sql`${title} is not null`))
    .groupBy(kind, id, title)
    .orderBy(desc(unhelpful), desc(helpful), asc(title));
  return { missed, answers };
}

export async function sweepTallies(desk: Desk): Promise<void> {
  const tooOld = daysAgo(desk, KEPT_DAYS);
  await desk.db.delete(missedSearches).where(lte(missedSearches.day, tooOld));
  await desk.db.delete(answerVotes).where(lte(answerVotes.day, tooOld));
}

import { inArray } from 'drizzle-orm';
import type { Figures, Insights } from '#contracts/support/insights/routes.ts';
import { users } from '#server/identity/auth/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { daysBefore, lastDays, type Days } from './days.ts';
import { backlogShifts, cohortOf, countBacklog, countByHour, countStars, type StarCount } from './queries.ts';
import { medianOf, tallyUp, type Tallies, type Tally } from './tally.ts';

const MAX_TAGS = 50;

interface Work {
  created: Tallies;
  resolved: Tallies;
}

function figuresOf(created?: Tally, resolved?: Tally): Figures & { created: number } {
  return {
    created: created?.tickets ?? 0,
    answered: created?.timed ?? 0,
    median_first_response_seconds: medianOf(created),
    resolved: resolved?.tickets ?? 0,
    median_resolution_seconds: medianOf(resolved),
  };
}

function ratingOf(counts: StarCount[]): { ratings: number; average_rating: number | null } {
  const ratings = counts.reduce((sum, row) => sum + row.ratings, 0);
  const stars = counts.reduce((sum, row) => sum + row.stars * row.ratings, 0);
  return { ratings, average_rating: ratings === 0 ? null : Math.round((100 * stars) / ratings) / 100 };
}

/** The backlog at the end of each day follows from that at the start, and from what came and went since. */
function byDay(
  { created, resolved }: Work,
  dates: string[],
  backlogAtStart: number,
  shifts: number[],
): Insights['by_day'] {
  let backlog = backlogAtStart;
  return dates.map((date, day) => {
    const figures = figuresOf(created.byDay[day], resolved.byDay[day]);
    backlog += figures.created - figures.resolved + (shifts[day] ?? 0);
    // The counts are read side by side, so a ticket that changes just then can be in one and not another.
    return { date, ...figures, backlog: Math.max(0, backlog) };
  });
}

async function byAgent(
  { db }: Desk,
  { created, resolved }: Work,
  stars: StarCount[],
): Promise<Insights['by_agent']> {
  const ids = new Set([
    ...created.byAgent.keys(),
    ...resolved.byAgent.keys(),
    ...stars.flatMap((row) => row.agent_id ?? []),
  ]);
  const agents = await db
    .select({ user_id: users.id, name: users.avatar_name })
    .from(users)
    .where(inArray(users.id, [...ids]));
  return agents
    .map((agent) => ({
      ...agent,
      ...figuresOf(created.byAgent.get(agent.user_id), resolved.byAgent.get(agent.user_id)),
      ...ratingOf(stars.filter((row) => row.agent_id === agent.user_id)),
    }))
    .sort((a, b) => b.resolved - a.resolved || b.answered - a.answered || a.user_id - b.user_id);
}

function byTag({ created, resolved }: Work): Insights['by_tag'] {
  const volume = (tag: string): number => created.byTag.get(tag)?.tickets ?? 0;
  return [...new Set([...created.byTag.keys(), ...resolved.byTag.keys()])]
    .sort((a, b) => volume(b) - volume(a) || a.localeCompare(b, 'en'))
    .slice(0, MAX_TAGS)
    .map((tag) => ({ tag, ...figuresOf(created.byTag.get(tag), resolved.byTag.get(tag)) }));
}

async function totalsBefore(
  desk: Desk,
  brandId: number,
  days: Days,
): Promise<Omit<Insights['totals'], 'backlog'>> {
  const [created, resolved, stars] = await Promise.all([
    cohortOf(desk, brandId, days, 'created').then(tallyUp),
    cohortOf(desk, brandId, days, 'resolved').then(tallyUp),
    countStars(desk, brandId, days),
  ]);
  return { ...figuresOf(created.all, resolved.all), ...ratingOf(stars) };
}

export async function insightsOf(
  desk: Desk,
  brandId: number,
  { with: compares, ...period }: { days: number; tz: string; with?: 'comparison' },
): Promise<Insights> {
  const now = desk.clock.now();
  const days = lastDays(now, period.days, period.tz);
  const [created, resolved, backlog, shifts, stars, before, by_hour] = await Promise.all([
    cohortOf(desk, brandId, days, 'created').then(tallyUp),
    cohortOf(desk, brandId, days, 'resolved').then(tallyUp),
    countBacklog(desk, brandId),
    backlogShifts(desk, brandId, days),
    countStars(desk, brandId, days),
    compares && totalsBefore(desk, brandId, daysBefore(now, period.days, period.tz)),
    compares && countByHour(desk, brandId, days, period.tz),
  ]);
  const work = { created, resolved };
  const backlogAtStart =
    backlog - created.all.tickets + resolved.all.tickets - shifts.reduce((sum, shift) => sum + shift, 0);
  return {
    ...period,
    totals: { ...figuresOf(created.all, resolved.all), backlog, ...ratingOf(stars) },
    previous: before && { ...before, backlog: Math.max(0, backlogAtStart) },
    by_hour,
    by_day: byDay(work, days.dates, backlogAtStart, shifts),
    by_agent: await byAgent(desk, work, stars),
    by_tag: byTag(work),
    by_stars: [5, 4, 3, 2, 1].map((given) => ({
      stars: given,
      ratings: ratingOf(stars.filter((row) => row.stars === given)).ratings,
    })),
  };
}

import type { Cohort } from './queries.ts';

/** A number of tickets, and the durations of those that have one. */
export interface Tally {
  tickets: number;
  seconds: number[];
}

export interface Tallies {
  all: Tally;
  byDay: Map<number, Tally>;
  byAgent: Map<number, Tally>;
  byTag: Map<string, Tally>;
}

function add(tally: Tally, seconds: number | null): void {
  tally.tickets++;
  if (seconds !== null) tally.seconds.push(seconds);
}

function tallyOf<Key>(groups: Map<Key, Tally>, key: Key): Tally {
  let tally = groups.get(key);
  if (!tally) groups.set(key, (tally = { tickets: 0, seconds: [] }));
  return tally;
}

export function tallyUp(cohort: Cohort): Tallies {
  const all: Tally = { tickets: 0, seconds: [] };
  const tallies: Tallies = { all, byDay: new Map(), byAgent: new Map(), byTag: new Map() };
  cohort.day.forEach((day, index) => {
    const seconds = cohort.seconds[index] ?? null;
    const agent = cohort.agent[index];
    add(all, seconds);
    add(tallyOf(tallies.byDay, day), seconds);
    if (agent) add(tallyOf(tallies.byAgent, agent), seconds);
    for (const tag of cohort.tags[index] ?? []) add(tallyOf(tallies.byTag, tag), seconds);
  });
  return tallies;
}

/** The middle value, or the mean of the middle two. */
export function median(values: number[] = []): number | null {
  const sorted = new Int32Array(values).sort();
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? null : (low + high) / 2;
}

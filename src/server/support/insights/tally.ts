import type { PackedDay } from './queries.ts';

/** A number of tickets, and the durations of those that have one. */
export interface Tally {
  tickets: number;
  timed: number;
  /** The first `timed` of these are in use. A plain array would keep the garbage collector busy. */
  seconds: Int32Array;
}

export interface Tallies {
  all: Tally;
  byDay: Tally[];
  byAgent: Map<number, Tally>;
  byTag: Map<string, Tally>;
}

const newTally = (): Tally => ({ tickets: 0, timed: 0, seconds: new Int32Array(16) });

function add(tally: Tally, seconds: number): void {
  tally.tickets++;
  if (seconds < 0) return;
  if (tally.timed === tally.seconds.length) {
    const larger = new Int32Array(4 * tally.timed);
    larger.set(tally.seconds);
    tally.seconds = larger;
  }
  tally.seconds[tally.timed++] = seconds;
}

function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: (key: Key) => Value): Value {
  let value = map.get(key);
  if (!value) map.set(key, (value = make(key)));
  return value;
}

export function tallyUp(days: PackedDay[]): Tallies {
  const all = newTally();
  const byAgent = new Map<number, Tally>();
  const byTag = new Map<string, Tally>();
  // Few lists of tags differ, so each is parsed once.
  const byTagList = new Map<string, Tally[]>();
  const readTags = (list: string): Tally[] =>
    (JSON.parse(list) as string[]).map((tag) => entryOf(byTag, tag, newTally));

  const byDay = days.map(({ numbers, tags }) => {
    const ofDay = newTally();
    let offset = 0;
    for (const list of tags ? tags.split('\n') : []) {
      const agent = numbers.readInt32BE(offset);
      const seconds = numbers.readInt32BE(offset + 4);
      offset += 8;
      add(all, seconds);
      add(ofDay, seconds);
      if (agent > 0) add(entryOf(byAgent, agent, newTally), seconds);
      if (list !== '[]') for (const ofTag of entryOf(byTagList, list, readTags)) add(ofTag, seconds);
    }
    return ofDay;
  });
  return { all, byDay, byAgent, byTag };
}

/** The middle one of some numbers, or the mean of the middle two. It sorts them. */
export function median(values: Int32Array): number | null {
  const [lower, upper] = [values.sort()[(values.length - 1) >> 1], values[values.length >> 1]];
  return lower === undefined || upper === undefined ? null : (lower + upper) / 2;
}

export const medianOf = (tally?: Tally): number | null =>
  tally ? median(tally.seconds.subarray(0, tally.timed)) : null;

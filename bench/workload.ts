import { DAY, HOUR } from '#contracts/platform/time.ts';
import { SEARCH_TOTAL_CAP } from '#contracts/support/queues/list.ts';
import { seeded } from './random.ts';
import { BEGINS_ANOTHER, drawMessage, spell, WORDS } from './vocabulary.ts';

export const CUSTOMERS = 20_000;
export const AGENTS = 4;
export const PAGE = 50;
const SPAN = 730 * DAY;
const SUBJECT_WORDS = 6;
const TAGS = ['redelivery', 'refund', 'fit', 'hud', 'gift', 'marketplace'];

export interface SampleTicket {
  id: number;
  /** From 1. */
  customer: number;
  agent: number;
  isActive: boolean;
  subject: string;
  /** The customer, an agent, and the customer again. */
  messages: { text: string; at: Date }[];
  tags: string[];
  /** Its distinct words, by rank. */
  ranks: number[];
}

export interface SearchWord {
  word: string;
  /** How many tickets hold it. */
  tickets: number;
}

export const isActive = (id: number): boolean => id % 10 === 0;

/** What the brand uses beside tickets. With rules, it has business hours too. */
export interface Features {
  rules: number;
  sales: number;
}

export const TICKETS_ONLY: Features = { rules: 0, sales: 0 };
/** Every customer has bought ten things. */
export const ALL_FEATURES: Features = { rules: 20, sales: 10 * CUSTOMERS };

/** The same tickets for every system that is measured, spread evenly over the last two years. */
export function createWorkload(size: number, features = TICKETS_ONLY): Workload {
  const start = Date.now() - SPAN - DAY;
  const ticket = (id: number): SampleTicket => {
    const random = seeded(id);
    const texts = [drawMessage(random), drawMessage(random), drawMessage(random)];
    let time = start + (id / size) * SPAN;
    return {
      id,
      customer: random.between(1, CUSTOMERS),
      agent: random.between(1, AGENTS),
      isActive: isActive(id),
      subject: spell(texts[0]?.slice(0, SUBJECT_WORDS) ?? []),
      messages: texts.map((ranks) => ({
        text: spell(ranks),
        at: new Date((time += random.fraction() * 8 * HOUR)),
      })),
      tags: TAGS.filter(() => random.fraction() < 0.15),
      ranks: [...new Set(texts.flat())],
    };
  };

  let counts: Int32Array | undefined;
  function* batches(length: number): Generator<SampleTicket[]> {
    const tally = new Int32Array(WORDS.length);
    for (let first = 1; first <= size; first += length) {
      const batch = Array.from({ length: Math.min(length, size - first + 1) }, (_, at) => ticket(first + at));
      for (const { ranks } of batch) for (const rank of ranks) tally[rank] = (tally[rank] ?? 0) + 1;
      yield batch;
    }
    counts = tally;
  }

  const chosen = new Map<number, SearchWord>();
  function wordIn(wanted: number): SearchWord {
    const known = chosen.get(wanted);
    if (known) return known;
    const candidates = WORDS.map((word, rank) => ({ word, tickets: counts?.[rank] ?? 0 }));
    const [nearest] = candidates
      .filter(({ word, tickets }) => tickets > (BEGINS_ANOTHER.has(word) ? SEARCH_TOTAL_CAP : 0))
      .toSorted((a, b) => Math.abs(a.tickets - wanted) - Math.abs(b.tickets - wanted));
    if (!nearest) throw new Error('The tickets must be loaded before a word is chosen');
    chosen.set(wanted, nearest);
    return nearest;
  }

  return { size, features, active: Math.floor(size / 10), ticket, batches, wordIn };
}

export interface Workload {
  size: number;
  features: Features;
  active: number;
  ticket(id: number): SampleTicket;
  batches(length: number): Generator<SampleTicket[]>;
  /** The word that is in nearest to this many tickets. */
  wordIn(tickets: number): SearchWord;
}

import { seeded } from './random.ts';
import { drawMessage, spell } from './vocabulary.ts';
import type { SearchWord, Workload } from './workload.ts';

interface Picks {
  ticket(): number;
  activeTicket(): number;
  message(): string;
  rareWord: SearchWord;
  commonWord: SearchWord;
}

/** What the operations ask for: the same, in the same order, for every system. */
export function picksFrom(workload: Workload, seed = 0): Picks {
  const random = seeded(-1 - seed);
  return {
    ticket: () => random.between(1, workload.size),
    activeTicket: () => 10 * random.between(1, workload.active),
    message: () => spell(drawMessage(random)),
    rareWord: workload.wordIn(workload.size * 0.00049),
    commonWord: workload.wordIn(workload.size * 0.29),
  };
}

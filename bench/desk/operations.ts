import { equal, ok } from 'node:assert/strict';
import type { Wire } from '#contracts/index.ts';
import { SEARCH_TOTAL_CAP } from '#contracts/support/queues/list.ts';
import type { Operation, Operations } from '../measure.ts';
import { picksFrom } from '../picks.ts';
import { PURCHASES } from '../sales/load.ts';
import { WORDS } from '../vocabulary.ts';
import { isActive, PAGE, type SearchWord, type Workload } from '../workload.ts';

type List = Wire<'GET /brands/:brandId/tickets', 'response'>;
type Detail = Wire<'GET /brands/:brandId/tickets/:ticketId', 'response'>;
type Replied = Wire<'POST /brands/:brandId/tickets/:ticketId/replies', 'response'>;

/** Between a ticket's number in the workload and its id on a desk. */
export interface Numbering {
  idOf: (number: number) => number;
  numberOf: (id: number) => number;
}

const SAME: Numbering = { idOf: (number) => number, numberOf: (id) => id };

function checkPage({ tickets }: List, total: number): void {
  equal(tickets.length, Math.min(PAGE, total));
  ok(tickets.every(({ updated_at }, at) => updated_at <= (tickets[at - 1]?.updated_at ?? updated_at)));
}

/** Checking that a ticket holds a word takes far longer than its share of a search, so each is checked once for all brands. */
const checkedFor = new WeakMap<SearchWord, Set<number>>();

export function searchFor(
  brandPath: string,
  workload: Workload,
  sought: SearchWord,
  { numberOf } = SAME,
): Operation {
  const { word, tickets } = sought;
  const checked = checkedFor.get(sought) ?? new Set();
  checkedFor.set(sought, checked);
  return async ({ call }) => {
    const list = await call<List>('GET', `${brandPath}/tickets?limit=${PAGE}&search=${word}`);
    equal(list.total, Math.min(tickets, SEARCH_TOTAL_CAP));
    equal(list.total_capped, tickets > SEARCH_TOTAL_CAP);
    checkPage(list, tickets);
    for (const number of list.tickets.map(({ id }) => numberOf(id)).filter((each) => !checked.has(each))) {
      ok(workload.ticket(number).ranks.some((rank) => WORDS[rank]?.startsWith(word)));
      checked.add(number);
    }
  };
}

export function deskOperations(brandPath: string, workload: Workload, numbering = SAME): Operations {
  const { idOf, numberOf } = numbering;
  const pick = picksFrom(workload, idOf(0));
  const { sales } = workload.features;
  const extras = sales ? '?with=purchases' : '';
  return {
    async list({ call }) {
      const list = await call<List>('GET', `${brandPath}/tickets?limit=${PAGE}&status=active`);
      equal(list.total, workload.active);
      checkPage(list, workload.active);
      ok(list.tickets.every(({ id }) => isActive(numberOf(id))));
    },
    async detail({ call }) {
      const id = idOf(pick.ticket());
      const { ticket, replies, bought } = await call<Detail>('GET', `${brandPath}/tickets/${id}${extras}`);
      equal(ticket.id, id);
      equal(replies.length, 2);
      ok(!sales || (bought?.purchases.length ?? 0) >= PURCHASES);
    },
    search_rare: searchFor(brandPath, workload, pick.rareWord, numbering),
    search_common: searchFor(brandPath, workload, pick.commonWord, numbering),
    async reply({ call }) {
      const message = pick.message();
      const path = `${brandPath}/tickets/${idOf(pick.activeTicket())}/replies`;
      const { reply } = await call<Replied>('POST', path, { message });
      equal(reply.message, message);
      equal(reply.im_state, 'queued');
    },
  };
}

import { equal, match } from 'node:assert/strict';
import type { Operation, Operations } from '../measure.ts';
import { picksFrom } from '../picks.ts';
import { PAGE, type Workload } from '../workload.ts';

interface Collection {
  total: number;
  items: object[];
}

const API = '/REST/2.0';

function listing(query: string, total: number): Operation {
  const search = new URLSearchParams({
    query,
    orderby: 'LastUpdated',
    order: 'DESC',
    per_page: String(PAGE),
    fields: 'Subject,Status,Priority,Owner,Requestor,LastUpdated',
  });
  return async ({ call }) => {
    const list = await call<Collection>('GET', `${API}/tickets?${search.toString()}`);
    equal(list.total, total);
    equal(list.items.length, Math.min(PAGE, total));
  };
}

export function peerOperations(workload: Workload): Operations {
  const pick = picksFrom(workload);
  return {
    list: listing(`Queue = 'General' AND Status = '__Active__'`, workload.active),
    /** The fewest requests that bring a ticket and its messages. */
    async detail({ call }) {
      const id = pick.ticket();
      equal(Number((await call<{ id: number }>('GET', `${API}/ticket/${id}`)).id), id);
      const messages = await call<Collection>(
        'GET',
        `${API}/ticket/${id}/attachments?fields=Content,Creator,Created`,
      );
      equal(messages.items.length, 3);
    },
    search_rare: listing(`Content LIKE '${pick.rareWord.word}'`, pick.rareWord.tickets),
    search_common: listing(`Content LIKE '${pick.commonWord.word}'`, pick.commonWord.tickets),
    async reply({ call }) {
      const reply = { Content: pick.message(), ContentType: 'text/plain' };
      const results = await call<string[]>('POST', `${API}/ticket/${pick.activeTicket()}/correspond`, reply);
      match(results.join(), /Correspondence added/);
    },
  };
}

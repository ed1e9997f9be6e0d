import { equal, ok } from 'node:assert/strict';
import { request } from 'undici';
import type { Wire } from '#contracts/index.ts';
import { measureLatency, type Operation } from '../measure.ts';
import type { Workload } from '../workload.ts';
import { searchFor } from './operations.ts';
import type { RunningDesk } from './start.ts';

/** The share of tickets that hold each word of the mixed search. */
const SHARES = [0.00049, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.29, 0.9];

function mixedSearch(path: string, workload: Workload): Operation {
  const searches = SHARES.map((share) => searchFor(path, workload, workload.wordIn(workload.size * share)));
  let turn = 0;
  return async (connection) => searches[turn++ % searches.length]?.(connection);
}

/** The reads that must stay flat as a brand grows, at one connection. Measure them before any reply. */
export async function measureReads({ open, path }: RunningDesk, workload: Workload): Promise<object> {
  return {
    queue_counts: await measureLatency(open, async ({ call }) => {
      const { stats } = await call<Wire<'GET /brands/:brandId/tickets/stats', 'response'>>(
        'GET',
        `${path}/tickets/stats`,
      );
      equal(stats.queues.needs_reply, workload.active);
    }),
    search_mixed: await measureLatency(open, mixedSearch(path, workload)),
    insights: await measureLatency(open, async ({ call }) => {
      const url = `${path}/insights?days=90&tz=America/Los_Angeles`;
      const { totals, by_day } = await call<Wire<'GET /brands/:brandId/insights', 'response'>>('GET', url);
      equal(by_day.length, 90);
      equal(totals.backlog, workload.active);
    }),
  };
}

/** Downloads the whole brand, and reports how far the process grew. Give it a desk that has just started. */
export async function measureExport({ origin, path, brand, memory }: RunningDesk): Promise<object> {
  const [before, start] = [memory(), performance.now()];
  let peak = before;
  const watch = setInterval(() => (peak = Math.max(peak, memory())), 250);
  const headers = { authorization: `Bearer ${brand.tokens[0]}` };
  let bytes = 0;
  let tail = Buffer.alloc(0);
  try {
    const { statusCode, body } = await request(`${origin}${path}/export.zip`, { headers });
    equal(statusCode, 200);
    for await (const chunk of body as AsyncIterable<Buffer>) {
      bytes += chunk.length;
      tail = Buffer.concat([tail, chunk]).subarray(-22);
    }
  } finally {
    clearInterval(watch);
  }
  ok(tail.includes('PK\x05\x06'), 'The archive is cut short');
  const seconds = Math.round((performance.now() - start) / 1000);
  return { archive_mb: Math.round(bytes / 1e6), seconds, growth_mb: peak - before };
}

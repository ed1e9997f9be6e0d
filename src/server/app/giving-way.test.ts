import { eq } from 'drizzle-orm';
import { expect, test, vi } from 'vitest';
import { MINUTE } from '#contracts/platform/time.ts';
import { unfinishedJobs } from '#server/platform/jobs/schema.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer, makeMember } from '#server/testing/factories.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { purgeBrand } from './brand-deletion/purge-brand.ts';
import { emptyBrand } from './brand-deletion/empty-brand.ts';
import { handOnTickets } from '#server/support/tickets/reassign-tickets.ts';

const t = useDesk({ env: { LOG_LEVEL: 'error' } });
const MANY = 45;

async function busyBrand() {
  const brand = await makeBrand(t);
  const [agent, customer] = [await makeMember(t, brand, 'representative'), await makeCustomer(t, brand)];
  const ticket = {
    customer_uuid: customer.uuid,
    subject: 'Sample',
    description: 'Sample',
    assigned_to: agent.id,
  };
  const ids: number[] = [];
  while (ids.length < MANY)
    ids.push((await brand.owner.post(`${brand.path}/tickets`, ticket)).body.ticket.id);
  return {
    ...brand,
    agent,
    customer,
    ids,
    held: () => t.db.$count(tickets, eq(tickets.assigned_to, agent.id)),
  };
}
type Busy = Awaited<ReturnType<typeof busyBrand>>;

const remove = ({ owner, path, agent }: Busy) => owner.delete(`${path}/members/${agent.id}`);
const purge = ({ id }: Busy) => transact(t.desk, (tx) => purgeBrand(tx, id, () => true));

test.each<[string, (brand: Busy) => Promise<unknown>]>([
  [
    'a bulk change',
    ({ owner, path, ids }) =>
      owner.post(`${path}/tickets/bulk`, { action: 'update', ids, changes: { assigned_to: owner.id } }),
  ],
  ['an erasure', ({ owner, path, customer }) => owner.delete(`${path}/customers/${customer.uuid}`)],
  ["handing on a leaver's tickets", remove],
  ['a purge', purge],
])('others are served in the middle of %s', async (_name, job) => {
  const brand = await busyBrand();
  // However quick the machine, each step seems long.
  let now = performance.now();
  const slow = vi.spyOn(performance, 'now').mockImplementation(() => (now += 10));
  const seen = new Set<number>();
  const state = { isDone: false };
  const running = job(brand).finally(() => (state.isDone = true));
  while (!state.isDone) {
    await new Promise(setImmediate);
    seen.add(await brand.held());
  }
  await running.finally(() => slow.mockRestore());
  expect(await brand.held()).toBe(0);
  expect([...seen].some((count) => count > 0 && count < MANY)).toBe(true);
});

test.each([
  { job: handOnTickets, begin: remove },
  { job: emptyBrand, begin: purge },
])('a sweep goes on to $job.name once that has broken off', async ({ job, begin }) => {
  const brand = await busyBrand();
  vi.spyOn(job, 'run').mockRejectedValueOnce(new Error('Sample outage'));
  await begin(brand).catch(() => {});
  expect(await brand.held()).toBe(MANY);
  t.clock.advance(5 * MINUTE);
  await t.sweep();
  expect([await brand.held(), await t.db.$count(unfinishedJobs)]).toEqual([0, 0]);
});

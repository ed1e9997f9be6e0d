import { eq } from 'drizzle-orm';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY } from '#contracts/platform/time.ts';
import { STATUSES, type Status } from '#contracts/support/tickets/status.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { form } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeImage, signIn } from '#server/testing/factories.ts';
import { makeReply, makeTeam, makeTicket, moveToTrash, ok } from './testing/factories.ts';

const t = useDesk();

const MANAGER_MOVES: Record<Status, string> = {
  pending: 'in_progress resolved closed trash',
  open: 'pending in_progress resolved closed trash',
  in_progress: 'pending resolved closed trash',
  resolved: 'pending in_progress closed trash',
  closed: 'pending in_progress resolved archived trash',
  archived: 'closed trash',
  trash: 'closed',
};
const isShut = (status: Status) => ['closed', 'archived', 'trash'].includes(status);

type Step =
  { by: 'manager' | 'rep'; to: Status } | { by: 'answer' | 'internal' | 'customer reply' | 'customer close' };

/** The rules, written apart from the code: the answer to a step, and the status after it. */
function predict(from: Status, step: Step): [number, Status] {
  if ('to' in step) {
    if (step.by === 'rep' && (from === 'archived' || from === 'trash')) return [404, from];
    if (step.to === from) return [200, from];
    if (step.by === 'rep' && (isShut(from) || isShut(step.to))) return [403, from];
    return MANAGER_MOVES[from].split(' ').includes(step.to) ? [200, step.to] : [409, from];
  }
  if (step.by === 'customer close') return [200, isShut(from) ? from : 'closed'];
  if (isShut(from)) return [409, from];
  if (step.by === 'answer' && (from === 'pending' || from === 'open')) return [201, 'in_progress'];
  return [201, step.by === 'customer reply' && from === 'resolved' ? 'open' : from];
}

const anyStatus = fc.constantFrom(...STATUSES);
const steps = fc.array(
  fc.oneof(
    fc.record({ by: fc.constantFrom('manager', 'rep'), to: anyStatus }),
    fc.record({ by: fc.constantFrom('answer', 'internal', 'customer reply', 'customer close') }),
  ),
  { minLength: 4, maxLength: 10 },
);

test('any series of steps follows the status rules, and leaves one activity entry for each move', async () => {
  const { brand, manager, rep } = await makeTeam(t);
  const property = fc.asyncProperty(anyStatus, steps, async (start, series) => {
    const { path, portal, customer } = await makeTicket(t, brand, { assignee: rep, status: start });
    const take = (step: Step) => {
      if ('to' in step) return { manager, rep }[step.by].patch(`${path}/quick-update`, { status: step.to });
      if (step.by === 'customer close') return customer.post(`${portal}/close`, {});
      if (step.by === 'customer reply') return customer.post(`${portal}/replies`, { body: 'Hello' });
      return manager.post(`${path}/replies`, { message: 'Hello', is_internal: step.by === 'internal' });
    };
    let status: Status = start;
    const moves = [];
    for (const step of series) {
      const [answer, next] = predict(status, step);
      expect((await take(step)).status).toBe(answer);
      if (next !== status) moves.push({ kind: 'status', from: status, to: next });
      status = next;
    }
    const { ticket, activity } = await ok(manager.get(path));
    expect(ticket.status).toBe(status);
    expect(ticket.can.statuses.join(' ')).toBe(MANAGER_MOVES[status]);
    expect(activity).toMatchObject(moves);
  });
  await fc.assert(property, { numRuns: 40 });
});

test('changes that arrive together happen one after the other', async () => {
  const { brand, owner, manager } = await makeTeam(t);
  const { path, portal, customer } = await makeTicket(t, brand);
  const round = () => [
    owner.patch(`${path}/quick-update`, { status: 'resolved', assigned_to: manager.id }),
    manager.patch(`${path}/quick-update`, { status: 'pending', assigned_to: owner.id }),
    manager.post(`${path}/replies`, { message: 'Hello' }),
    customer.post(`${portal}/replies`, { message: 'Hello' }),
  ];
  await Promise.all([round(), round(), round()].flat().map(ok));

  const { ticket, activity } = await ok(owner.get(path));
  for (const [kind, first, last] of [
    ['status', 'pending', ticket.status],
    ['assignment', owner.name, ticket.assigned_to_name],
  ]) {
    const entries = activity.filter((entry: any) => entry.kind === kind);
    expect([...entries.map(({ from }: any) => from), last]).toEqual([
      first,
      ...entries.map(({ to }: any) => to),
    ]);
  }
});

test('the customer is told of the moves that they can see, and setting the same status does nothing', async () => {
  const { brand, owner } = await makeTeam(t);
  const { id, path, portal, customer } = await makeTicket(t, brand);
  const move = (status: Status) => ok(owner.patch(`${path}/quick-update`, { status }));
  await move('resolved');
  const before = await t.snapshot();
  await move('resolved');
  expect(await t.snapshot()).toBe(before);
  for (const status of ['closed', 'archived', 'trash'] as const) await move(status);

  expect((await t.imsTo(customer.uuid)).map((im) => im.split('\n')[0])).toEqual([
    `${brand.name}: your ticket #${id} is now Resolved.`,
    `${brand.name}: your ticket #${id} is now Closed.`,
  ]);
  expect((await ok(customer.get(portal))).ticket.status).toBe('closed');
});

test('only a ticket in the trash is deleted, with its files, and the log says by whom', async () => {
  const { brand, manager } = await makeTeam(t);
  const { id, path } = await makeTicket(t, brand);
  const { reply } = await ok(
    manager.post(`${path}/replies`, form({ message: 'See', files: await makeImage() })),
  );
  await t.expectRefusal(409, () => manager.delete(path));
  await moveToTrash(manager, path);
  expect((await t.client().get(reply.files[0].url)).status).toBe(200);
  await ok(manager.delete(path));
  await t.expectRefusal(404, () => manager.delete(path));
  expect((await ok(brand.owner.get(`${brand.path}/audit-log`))).entries).toMatchObject([
    { actor_name: manager.name, summary: `Deleted ticket #${id} for good` },
  ]);
  expect((await manager.get(path)).status).toBe(404);
  expect((await t.client().get(reply.files[0].url)).status).toBe(404);
});

test('quiet tickets are closed and then archived, and a reply starts the wait again', async () => {
  const { brand, owner } = await makeTeam(t);
  await t.db.update(brands).set({ auto_archive_days: 3 }).where(eq(brands.id, brand.id));
  const quiet = await makeTicket(t, brand, { status: 'resolved' });
  const answered = await makeTicket(t, brand, { status: 'resolved' });
  const pending = await makeTicket(t, brand);
  const after = async (ms: number) => {
    t.clock.advance(ms);
    await t.sweep();
    const reader = await signIn(t, owner);
    return Promise.all(
      [quiet, answered, pending].map(async ({ path }) => (await ok(reader.get(path))).ticket.status),
    );
  };

  expect(await after(7 * DAY - 1)).toEqual(['resolved', 'resolved', 'pending']);
  await makeReply(owner, answered.path);
  expect(await after(1)).toEqual(['closed', 'resolved', 'pending']);
  expect(await after(3 * DAY)).toEqual(['archived', 'resolved', 'pending']);
  expect((await ok((await signIn(t, owner)).get(quiet.path))).activity).toMatchObject([
    { actor_name: null, to: 'closed' },
    { actor_name: null, to: 'archived' },
  ]);
});

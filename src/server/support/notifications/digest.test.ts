import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '#contracts/platform/time.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeReply, makeTeam, makeTicket, ok } from '../tickets/testing/factories.ts';
import { sweepDigests } from './digest.ts';

const t = useDesk();

async function after(ms: number) {
  t.clock.advance(ms);
  await sweepDigests(t.desk);
}

test('alerts come as one IM, without what was read or handed on meanwhile', async () => {
  const { brand, owner, rep } = await makeTeam(t);
  await t.expectRefusal(400, () => rep.put('/api/account', { imDigestHours: 3 }));
  expect((await ok(rep.put('/api/account', { imDigestHours: 1 }))).account.imDigestHours).toBe(1);
  await ok(owner.put(`${brand.path}/auto-assign`, { auto_assign_to: rep.id }));
  const [first, read, handedOn, last] = [
    await makeTicket(t, brand),
    await makeTicket(t, brand),
    await makeTicket(t, brand),
    await makeTicket(t, brand),
  ];
  await after(59 * MINUTE);
  await makeReply(first.customer, first.portal);
  await ok(rep.patch(`${read.path}/mark-read`));
  await ok(owner.patch(`${handedOn.path}/quick-update`, { assigned_to: owner.id }));
  expect(await t.imsTo(rep.uuid)).toEqual([]);
  expect((await ok(rep.get('/api/notifications'))).total).toBe(4);

  await after(MINUTE);
  await after(2 * HOUR);
  expect(await t.imsTo(rep.uuid)).toEqual([
    `${brand.name}: 2 new tickets and 1 customer reply, in #${first.id}, #${last.id}.\nhttp://localhost:3000/dashboard/brands/${brand.id}/tickets?queue=needs_reply`,
  ]);
});

test('what waits goes out when the digest is stopped, and not when IMs are', async () => {
  for (const [change, ims] of [
    [{ imDigestHours: null }, 1],
    [{ imDigestHours: null, imNotifications: false }, 0],
  ] as const) {
    const { brand, owner } = await makeTeam(t);
    await ok(owner.put('/api/account', { imDigestHours: 24 }));
    await makeTicket(t, brand);
    await ok(owner.put('/api/account', change));
    await after(MINUTE);
    expect(await t.imsTo(owner.uuid)).toHaveLength(ims);
  }
});

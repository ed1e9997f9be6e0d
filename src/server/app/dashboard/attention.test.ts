import { expect, test } from 'vitest';
import { HOUR, later } from '#contracts/platform/time.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { makeReply, makeTeam, makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';

const t = useDesk();

test('each member is shown what is overdue in their reach, and an owner the objects that have gone quiet', async () => {
  const { brand, owner, manager, rep } = await makeTeam(t);
  const path = `${brand.path}/attention`;
  await makeTicket(t, brand, { assignee: rep });
  await makeTicket(t, brand);
  await makeReply(owner, (await makeTicket(t, brand)).path);
  const snoozed = await makeTicket(t, brand);
  await ok(owner.patch(`${snoozed.path}/quick-update`, { snoozed_until: later(t.clock.now(), 48 * HOUR) }));
  expect(await ok(owner.get(path))).toMatchObject({
    overdue: 0,
    office: { is_set_up: false, offline: [], refunds_to_approve: 0 },
  });

  const now = t.clock.now();
  const kiosk = {
    kind: 'kiosk',
    brand_id: brand.id,
    owner_uuid: owner.uuid,
    key: 'sample',
    last_request_id: owner.uuid,
    paired_at: now,
    last_seen_at: now,
  } as const;
  await t.db.insert(devices).values([
    { ...kiosk, region: 'Quiet' },
    { ...kiosk, revoked_at: now },
    { ...kiosk, last_seen_at: later(now, 25 * HOUR) },
  ]);
  t.clock.advance(25 * HOUR);
  await makeTicket(t, brand);
  expect(await ok(owner.get(path))).toMatchObject({
    overdue: 2,
    office: { is_set_up: true, offline: [{ kind: 'kiosk', region: 'Quiet' }] },
  });
  expect(await ok(manager.get(path))).toEqual({ overdue: 2 });
  expect(await ok(rep.get(path))).toEqual({ overdue: 1 });
});

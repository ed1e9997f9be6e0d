import { expect, test } from 'vitest';
import { useDesk } from '#server/testing/desk.ts';
import { makeTeam, makeTicket, ok } from '../tickets/testing/factories.ts';

const t = useDesk();

test('a merged ticket says whether its reader may open the one that goes on', async () => {
  const { brand, manager, rep } = await makeTeam(t);
  const gone = await makeTicket(t, brand, { assignee: rep });
  const kept = await makeTicket(t, brand, { customer: gone.customer, assignee: manager });
  await ok(manager.post(`${gone.path}/merge`, { into: kept.id }));
  expect((await ok(manager.get(gone.path))).can_follow_merge).toBe(true);
  expect((await ok(rep.get(gone.path))).can_follow_merge).toBe(false);
  await ok(manager.patch(`${kept.path}/quick-update`, { assigned_to: rep.id }));
  expect((await ok(rep.get(gone.path))).can_follow_merge).toBe(true);
});

import { expect, test } from 'vitest';
import { purgeBrand } from '#server/app/brand-deletion/purge-brand.ts';
import {
  billingPath,
  buy,
  handOver,
  makePaidBrand,
  TIER,
} from '#server/billing/subscriptions/testing/factories.ts';
import { transfer } from '#server/billing/wallet/testing/factories.ts';
import { pairKioskByHand } from '#server/grid/devices/testing/device.ts';
import { cutOffNetwork } from '#server/integrations/webhooks/testing/receiver.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { makeTicket, ok } from '#server/support/tickets/testing/factories.ts';
import { useDesk } from '#server/testing/desk.ts';
import {
  makeAvatar,
  makeBrand,
  makeMember,
  markRelayOnline,
  type TestBrand,
} from '#server/testing/factories.ts';
import { recordAudit } from './record.ts';

const t = useDesk({ env: { BILLING: 'on' } });

const logOf = (brand: TestBrand, query = '') => ok(brand.owner.get(`${brand.path}/audit-log?${query}`));
const story = async (brand: TestBrand, area: string) =>
  (await logOf(brand, `area=${area}`)).entries
    .map((entry: any) => `${entry.actor_name}: ${entry.summary}`)
    .reverse();

test('changes to the team are recorded with who made them', async () => {
  await markRelayOnline(t);
  const brand = await makeBrand(t);
  const { owner, path } = brand;
  const [rep, manager, guest] = [
    await makeMember(t, brand, 'representative'),
    await makeMember(t, brand, 'manager'),
    await makeAvatar(t),
  ];
  const invite = () => ok(owner.post(`${path}/invite`, { customer_uuid: guest.uuid, role: 'manager' }));
  await ok(owner.delete(`${path}/invitations/${(await invite()).invitation.id}`));
  await ok(owner.post(`${path}/invitations/${(await invite()).invitation.id}/resend`));
  const key = (await t.imsTo(guest.uuid)).at(-1)!.match(/invitation=(\w+)/)![1];
  await ok(t.client().post(`/api/invitations/${key}/accept-by-uuid`, { uuid: guest.uuid }));
  await ok(owner.put(`${path}/members/${rep.id}/role`, { role: 'manager' }));
  await t.expectRefusal(403, () => manager.delete(`${path}/members/${owner.id}`));
  await ok(owner.delete(`${path}/members/${rep.id}`));
  await handOver(t, brand, manager);
  await ok(owner.delete(`${path}/members/${owner.id}`));

  expect(await story({ ...brand, owner: manager }, 'team')).toEqual([
    `${owner.name}: Invited ${guest.name} as Manager`,
    `${owner.name}: Withdrew the invitation of ${guest.name}`,
    `${owner.name}: Invited ${guest.name} as Manager`,
    `${owner.name}: Invited ${guest.name} again as Manager`,
    `${guest.name}: Joined the team as Manager`,
    `${owner.name}: Changed the role of ${rep.name}`,
    `${owner.name}: Removed ${rep.name} from the team`,
    `${owner.name}: Made ${manager.name} the owner`,
    `${owner.name}: Left the team`,
  ]);
});

test('a setting is recorded with its old and new value, a secret without, and no change not at all', async () => {
  const brand = await makeBrand(t);
  const { owner, path } = brand;
  const manager = await makeMember(t, brand, 'manager');
  await ok(owner.patch(`${path}/auto-close`, { auto_close_days: null }));
  await ok(owner.patch(`${path}/auto-close`, { auto_close_days: null }));
  await ok(owner.put(`${path}/auto-assign`, { auto_assign_to: manager.id }));
  await ok(owner.put(`${path}/profile`, { name: 'Renamed', managers_can_invite: true }));
  const { hud_secret } = await ok(owner.post(`${path}/regenerate-hud-secret`));

  const { entries } = await logOf(brand);
  expect(
    entries.map(({ action, changes }: any) => [action, ...changes.map(Object.values)]).reverse(),
  ).toEqual([
    ['settings.changed', ['Days until closing', '7', null]],
    ['settings.changed', ['New tickets go to', 'The owner', manager.name]],
    ['settings.changed', ['Name', brand.name, 'Renamed'], ['Managers can invite', 'Off', 'On']],
    ['settings.hud_secret_regenerated'],
  ]);
  expect(JSON.stringify(entries)).not.toContain(hud_secret);
});

test("queue settings, blocks and marking someone away are recorded, but not a member's own break", async () => {
  const brand = await makeBrand(t);
  const { owner, path } = brand;
  const manager = await makeMember(t, brand, 'manager');
  const { customer } = await makeTicket(t, brand);
  await ok(owner.patch(`${path}/queue-settings`, { assignment_mode: 'round_robin', response_hours: 8 }));
  await ok(manager.post(`${path}/blocks`, { customer_uuid: customer.uuid }));
  for (let repeat = 0; repeat < 2; repeat++) {
    await ok(owner.delete(`${path}/blocks/${customer.uuid}`));
    await ok(owner.put(`${path}/members/${manager.id}/away`, { away: true }));
  }
  await ok(manager.put(`${path}/members/${manager.id}/away`, { away: false }));

  expect((await logOf(brand, 'area=settings')).entries[0].changes).toEqual([
    { field: 'Assignment', from: 'fixed', to: 'round-robin' },
    { field: 'Hours promised for a response', from: '24', to: '8' },
  ]);
  expect(await story(brand, 'data')).toEqual([
    `${manager.name}: Blocked ${customer.name}`,
    `${owner.name}: Unblocked ${customer.name}`,
  ]);
  expect(await story(brand, 'team')).toEqual([`${owner.name}: Marked ${manager.name} as away`]);
});

test('a revoked kiosk is recorded', async () => {
  const brand = await makeBrand(t);
  const { owner, path } = brand;
  await pairKioskByHand(t, brand);
  const [{ id }] = (await ok(owner.get(`${path}/setup`))).kiosks;
  await ok(owner.delete(`${path}/kiosks/${id}`));
  expect(await story(brand, 'settings')).toEqual([
    `${owner.name}: Revoked kiosk #${id}`,
    `${owner.name}: Regenerated the HUD secret`,
  ]);
});

test('money is recorded when it moves, and not when it is refused', async () => {
  const brand = await makePaidBrand(t);
  const { owner } = brand;
  await ok(transfer(owner, brand, 100));
  await t.expectRefusal(409, () => transfer(owner, brand, 101, 'to_personal'));
  await ok(transfer(owner, brand, 30, 'to_personal'));
  await ok(buy(owner, brand, TIER.basic, '1_month', { balance_source: 'brand' }));
  await ok(owner.put(`${billingPath(brand)}/settings`, { auto_renewal_enabled: true }));
  expect((await story(brand, 'money')).map((line: string) => line.replace(`${owner.name}: `, ''))).toEqual([
    expect.stringMatching(/^Paid L\$ ?\d+ from their own balance: Basic plan, 1 month$/i),
    "Paid L$100 into the brand's balance",
    "Withdrew L$30 from the brand's balance",
    expect.stringMatching(/^Paid L\$ ?\d+ from the brand's balance: Basic plan, 1 month$/i),
    'Set auto-renewal on',
  ]);
});

test('the log is paged, newest first', async () => {
  const brand = await makeBrand(t);
  for (let n = 1; n <= 51; n++) await recordAudit(t.desk, { brand }, 'data.ticket_deleted', { ticket: n });
  expect(await logOf(brand, 'page=2')).toMatchObject({
    pages: 2,
    entries: [{ summary: 'Deleted ticket #1 for good', actor_name: null }],
  });
});

test("a purge takes the brand's log, keys, webhooks, deliveries, links and figures", async () => {
  cutOffNetwork();
  const brand = await makePaidBrand(t);
  const { owner, path } = brand;
  await ok(transfer(owner, brand, 100));
  await ok(owner.post(`${path}/api-keys`, { name: 'Sample' }));
  await ok(owner.post(`${path}/exports`, { kind: 'archive' }));
  await ok(
    owner.post(`${path}/webhooks`, {
      kind: 'signed',
      name: 'Sample',
      url: 'https://hooks.example.com/',
      events: ['ticket.created'],
    }),
  );
  await makeTicket(t, brand);
  const tablesInUse = async () =>
    (await t.snapshot())
      .split('\n')
      .filter((line) => new RegExp(`"brand_id": ${brand.id}\\b|^webhook_deliveries`).test(line))
      .map((line) => line.split(' ')[0]);
  const tables = ['api_keys', 'audit_entries', 'downloads', 'ticket_facts', 'webhooks', 'webhook_deliveries'];
  expect(await tablesInUse()).toEqual(expect.arrayContaining(tables));
  await transact(t.desk, (tx) => purgeBrand(tx, brand.id, () => true));
  expect((await tablesInUse()).filter((table) => tables.includes(table!))).toEqual([]);
});

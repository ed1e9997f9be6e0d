import { beforeAll, describe, expect, test } from 'vitest';
import { contracts } from '#contracts/index.ts';
import { atLeast, ROLES, type Role } from '#contracts/platform/roles.ts';
import type { AccessRow, AccessRows, Request, Scene } from '#server/testing/access.ts';
import type { Client } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import {
  makeBrand,
  makeCustomer,
  makeMember,
  makeOperator,
  markRelayOnline,
} from '#server/testing/factories.ts';

const tables = import.meta.glob<AccessRows>('../../*/*/testing/access-rows.ts', {
  eager: true,
  import: 'rows',
});
const rows = Object.values(tables).flatMap((table) => Object.entries(table));

const CALLERS = [
  ...ROLES,
  "another brand's owner",
  'customer',
  "another brand's customer",
  'nobody',
  'operator',
] as const;
type Caller = (typeof CALLERS)[number];
const isRole = (caller: string): caller is Role => ROLES.some((role) => role === caller);

function expectedOutcome({ allowed }: AccessRow, caller: Caller) {
  if (allowed === 'everyone' || allowed === caller) return 'allowed';
  if (allowed === 'customer') return 401;
  if (allowed === 'operator') return isRole(caller) || caller === "another brand's owner" ? 403 : 401;
  if (isRole(caller)) return atLeast(caller, allowed) ? 'allowed' : 403;
  return caller === "another brand's owner" || caller === 'operator' ? 404 : 401;
}

test('every brand route has one row', () => {
  const brandRoutes = Object.keys(contracts).filter((key) => key.includes(':brandId'));
  const keys = rows.map(([key]) => key);
  expect(keys.filter((key) => key.includes(':brandId')).sort()).toEqual(brandRoutes.sort());
});

/** Each test adds brands and reads the whole database, so every few rows start with an empty one. */
const BATCH = 12;
const batches = Array.from({ length: Math.ceil(rows.length / BATCH) }, (_, at) => ({
  batch: rows.slice(at * BATCH, (at + 1) * BATCH),
}));

describe.each(batches)('who may call', ({ batch }) => {
  const t = useDesk({ env: { BILLING: 'on' } });
  let outsiders: Record<string, Client>;
  beforeAll(async () => {
    await markRelayOnline(t);
    const other = await makeBrand(t);
    outsiders = {
      "another brand's owner": other.owner,
      "another brand's customer": await makeCustomer(t, other),
      nobody: t.client(),
      operator: await makeOperator(t),
    };
  });

  /** Builds a scene for a row, and returns the function that makes its call as anyone. `team` spares making users. */
  async function stage(key: string, row: AccessRow, actor: Role, team?: Scene['staff']) {
    const brand = await makeBrand(t);
    const staff = {
      owner: brand.owner,
      'co-owner': await makeMember(t, brand, 'co-owner', team?.['co-owner']),
      manager: await makeMember(t, brand, 'manager', team?.manager),
      representative: await makeMember(t, brand, 'representative', team?.representative),
    };
    const customer = await makeCustomer(t, brand);
    const request = (await row.prepare?.({ t, brand, staff, customer, actor: staff[actor] })) ?? {};
    const [method, path] = key.split(' ') as [string, string];
    const clients: Record<string, Client> = { ...staff, customer, ...outsiders };
    const call = (caller: Caller, swapped: Request = {}) => {
      const values: Record<string, string | number> = {
        brandId: brand.id,
        ...request.params,
        ...swapped.params,
      };
      const url = `/api${path.replace(/:(\w+)/g, (_, name) => String(values[name]))}`;
      return clients[caller]!.send(
        method,
        request.query ? `${url}?${request.query}` : url,
        swapped.body ?? request.body,
      );
    };
    return Object.assign(call, { request, staff });
  }

  test.each(batch)('%s', async (key, row) => {
    let call = await stage(key, row, 'owner');
    const before = await t.snapshot();
    for (const caller of CALLERS.filter((who) => expectedOutcome(row, who) !== 'allowed')) {
      expect((await call(caller)).status, caller).toBe(expectedOutcome(row, caller));
    }
    expect(await t.snapshot()).toBe(before);

    const allowed = CALLERS.filter((who) => expectedOutcome(row, who) === 'allowed');
    for (const [index, caller] of allowed.entries()) {
      const sceneIsSpent = !key.startsWith('GET') || row.prepare;
      if (index > 0 && sceneIsSpent)
        call = await stage(key, row, isRole(caller) ? caller : 'owner', call.staff);
      const { status, body } = await call(caller);
      expect(status, `${caller}: ${JSON.stringify(body)}`).toBeLessThan(300);
    }
  });

  const recordsIn = (key: string) => key.match(/(?<=:)(?!brandId)(\w+Id|uuid)\b/g) ?? [];
  const aboutRecords = batch.filter(
    ([key, row]) => row.allowed !== 'operator' && (recordsIn(key).length > 0 || row.foreignBody),
  );

  test.each(aboutRecords)("%s, in one's own brand with another's record", async (key, row) => {
    const call = await stage(key, row, 'owner');
    const { params: theirs = {}, body } = (await stage(key, row, 'owner')).request;
    const caller = row.allowed === 'customer' ? 'customer' : 'owner';
    const before = await t.snapshot();

    // Each on its own, as with one's own ticket and their reply, and then all together.
    const alone = recordsIn(key).map((name) => ({ [name]: theirs[name]! }));
    for (const params of alone.length > 1 ? [...alone, theirs] : alone) {
      expect((await call(caller, { params })).status, Object.keys(params).join()).toBe(404);
    }
    if (row.foreignBody) expect((await call(caller, { body })).status, 'body').toBe(row.foreignBody);
    expect(await t.snapshot()).toBe(before);
  });
});

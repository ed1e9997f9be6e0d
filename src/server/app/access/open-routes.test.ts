import { expect, test } from 'vitest';
import { contracts } from '#contracts/index.ts';
import { ROLES } from '#contracts/platform/roles.ts';
import type { Contract } from '#contracts/platform/route.ts';
import { daysAfter, goTo, statusOf } from '#server/billing/subscriptions/testing/factories.ts';
import { ok } from '#server/support/tickets/testing/factories.ts';
import type { Client } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeCustomer, type TestBrand } from '#server/testing/factories.ts';
import {
  OPEN_TO_API_KEYS,
  OPEN_TO_BLOCKED,
  OPEN_WHEN_EXPIRED,
  OPEN_WHEN_HIDDEN,
  OPEN_WHEN_PURGED,
} from './testing/open-routes.ts';

const t = useDesk({ env: { BILLING: 'on' }, perTest: true });

const routesWhere = (holds: (contract: Contract) => unknown) =>
  Object.entries<Contract>(contracts)
    .filter(([, contract]) => holds(contract))
    .map(([key]) => key)
    .sort();
const STAFF_ROUTES = routesWhere(({ scope }) => ROLES.some((role) => role === scope));
const SIGN_OUT = 'POST /brands/:brandId/customer-logout';
/** Signing out comes last, as it spends the token. */
const CUSTOMER_ROUTES = [
  ...routesWhere(({ scope }) => scope === 'customer').filter((key) => key !== SIGN_OUT),
  SIGN_OUT,
];
const NO_SUCH_RECORD = '999999';

/** Calls each route, and names those that were not turned away with this code. */
async function letThrough(client: Client, brand: TestBrand, routes: string[], code: string) {
  const through = [];
  for (const route of routes) {
    const [method, path] = route
      .replace(':brandId', String(brand.id))
      .replace(/:\w+/g, NO_SUCH_RECORD)
      .split(' ');
    const { status, body } = await client.send(method!, `/api${path}`);
    expect(status, route).not.toBe(401);
    if (body?.code !== code) through.push(route);
  }
  return through.sort();
}

test('the contracts open the listed routes, and no others', () => {
  const through = (...stages: unknown[]) => routesWhere(({ openThrough }) => stages.includes(openThrough));
  expect(routesWhere(({ apiKey }) => apiKey)).toEqual(OPEN_TO_API_KEYS.toSorted());
  expect(routesWhere(({ openToBlocked }) => openToBlocked)).toEqual(OPEN_TO_BLOCKED.toSorted());
  expect(through('hard_deleted')).toEqual(OPEN_WHEN_PURGED.toSorted());
  expect(through('hard_deleted', 'soft_deleted')).toEqual(OPEN_WHEN_HIDDEN.toSorted());
  expect(through('hard_deleted', 'soft_deleted', 'expired')).toEqual(OPEN_WHEN_EXPIRED.toSorted());
});

test('an API key gets into the listed routes only, and the OpenAPI document says which', async () => {
  const brand = await makeBrand(t);
  const { key } = await ok(brand.owner.post(`${brand.path}/api-keys`, { name: 'Sample key' }));
  expect(await letThrough(t.client(key), brand, STAFF_ROUTES, 'forbidden')).toEqual(
    OPEN_TO_API_KEYS.toSorted(),
  );

  const { paths } = await ok(t.client().get('/api/openapi.json'));
  const marked = Object.entries<object>(paths).flatMap(([path, methods]) =>
    Object.entries(methods)
      .filter(([, operation]) => operation['x-api-key'])
      .map(([method]) => `${method.toUpperCase()} ${path.slice(4).replace(/\{(\w+)\}/g, ':$1')}`),
  );
  expect(marked.sort()).toEqual(OPEN_TO_API_KEYS.toSorted());
});

test('a blocked customer gets into the listed routes only', async () => {
  const brand = await makeBrand(t);
  const customer = await makeCustomer(t, brand);
  await ok(brand.owner.post(`${brand.path}/blocks`, { customer_uuid: customer.uuid }));
  expect(await letThrough(customer, brand, CUSTOMER_ROUTES, 'blocked')).toEqual(OPEN_TO_BLOCKED.toSorted());
});

test('at each stage of a lapse, members and customers get into the listed routes only', async () => {
  const brand = await makeBrand(t);
  const end = (await statusOf(brand)).trial_ends_at;
  const reach = async (...days: number[]) => {
    for (const day of days) {
      await goTo(t, daysAfter(end, day), brand.owner);
      await t.sweep();
    }
  };
  const asOwner = (code: string) => letThrough(brand.owner, brand, STAFF_ROUTES, code);
  const asCustomer = async () =>
    letThrough(await makeCustomer(t, brand), brand, CUSTOMER_ROUTES, 'brand_unavailable');

  await reach(7);
  const whenExpired = [...(await asCustomer()), ...(await asOwner('subscription_expired'))];
  expect(whenExpired.sort()).toEqual(OPEN_WHEN_EXPIRED.toSorted());
  await reach(37);
  expect([...(await asCustomer()), ...(await asOwner('brand_hidden'))]).toEqual(OPEN_WHEN_HIDDEN.toSorted());
  await reach(97, 120, 127);
  expect(await asOwner('brand_purged')).toEqual(OPEN_WHEN_PURGED.toSorted());
});

test('the description says that a yes or no may be a word, also in a body that has two', async () => {
  const { paths } = await ok(t.client().get('/api/openapi.json'));
  const { content } = paths['/api/brands/{brandId}/knowledge-base'].post.requestBody;
  expect(content['application/json'].schema.properties.is_active.type).toEqual(['boolean', 'string']);
});

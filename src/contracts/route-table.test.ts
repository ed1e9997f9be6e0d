import { expect, test } from 'vitest';
import type { Topic } from './platform/live.ts';
import { ROUTE_TABLE } from './route-table.ts';

const readsOutdatedBy = (topic: Topic) =>
  Object.entries(ROUTE_TABLE).flatMap(([key, { outdatedBy }]) => (outdatedBy?.includes(topic) ? [key] : []));

test('the table says whose token a route takes, and whether it takes an idempotency key', () => {
  expect(ROUTE_TABLE['POST /brands/:brandId/customer-tickets']).toEqual({
    forCustomer: true,
    idempotent: true,
  });
  expect(ROUTE_TABLE['POST /wallet/transfer']).toEqual({ idempotent: true });
  expect(ROUTE_TABLE['POST /login']).toBeUndefined();
});

test("a narrow change reloads its own reads, and a change of one's role all that a member reads", () => {
  expect(readsOutdatedBy('saved-replies')).toEqual(['GET /brands/:brandId/saved-replies']);
  expect(readsOutdatedBy('billing')).not.toContain('GET /brands/:brandId/tickets');
  expect(readsOutdatedBy('access')).toEqual(
    expect.arrayContaining([
      'GET /brands',
      'GET /brands/:brandId/tickets',
      'GET /brands/:brandId/saved-replies',
    ]),
  );
  expect(readsOutdatedBy('access')).not.toContain('GET /brands/:brandId/customer-tickets');
});

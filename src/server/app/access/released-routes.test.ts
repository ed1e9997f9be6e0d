import { expect, test } from 'vitest';
import { contracts } from '#contracts/index.ts';
import { LIVE_PATH } from '#contracts/platform/live.ts';
import type { Answer } from '#server/testing/client.ts';
import { useDesk } from '#server/testing/desk.ts';
import { makeUser } from '#server/testing/factories.ts';
import { openSocket } from '#server/testing/socket.ts';
import { RELEASED_ROUTES } from './testing/released-routes.ts';

const t = useDesk({ env: { BILLING: 'on' } });

const released = Object.entries(RELEASED_ROUTES).flatMap(([scope, keys]) =>
  keys.map((key) => [key, scope] as const),
);
const outcome = ({ status, body, headers }: Answer) => ({ status, body, type: headers['content-type'] });

test.each(released)('%s answers at its bare path and under /api, with the scope %s', async (key, scope) => {
  const [method, pattern] = key.split(' ') as [string, string];
  // Without its own route, a call such as `…/recent` would still reach the guard of `…/:articleId`.
  expect(t.app.hasRoute({ method, url: `/api${pattern}` })).toBe(true);
  expect(contracts).toHaveProperty([key, 'scope'], scope);

  const call = async (path: string) => outcome(await t.client().send(method, path.replace(/:\w+/g, '1')));
  const answer = await call(`/api${pattern}`);
  expect(await call(pattern)).toEqual(answer);
  expect(answer.type).toContain('application/json');
  expect(answer).not.toEqual(await call('/api/no-such-route'));
  if (scope === 'public') expect(answer.status).toBeLessThan(500);
  else expect(answer).toMatchObject({ status: 401, body: { code: 'unauthorized' } });
});

test('the live channel opens at /ws/notifications, with the token in its query', async () => {
  const { token } = await makeUser(t);
  const socket = await openSocket(t, token);
  expect(await Promise.race([socket.closeCode, socket.received()])).toEqual([]);
  expect(LIVE_PATH).toBe('/ws/notifications');
});

import { once } from 'node:events';
import { sql } from 'drizzle-orm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { useDesk } from '#server/testing/desk.ts';
import { makeUser, PASSWORD } from '#server/testing/factories.ts';
import { openSocket } from '#server/testing/socket.ts';
import { createServer } from './server.ts';

const TOKEN = 'sample-metrics-token';

describe('a desk that logs everything and has metrics', () => {
  const t = useDesk({ env: { LOG_LEVEL: 'debug', METRICS_TOKEN: TOKEN } });

  test('logs one line for a request, under the id that its caller got', async () => {
    const { headers } = await t.client().get('/api/brands/7');
    expect(t.logged.filter(({ reqId }) => reqId === headers['x-request-id'])).toMatchObject([
      { method: 'GET', route: '/api/brands/:brandId', status: 401, ms: expect.any(Number) },
    ]);
  });

  test("logs no token, password or link, nor a failed query's values", async () => {
    const user = await makeUser(t);
    await t.client().post('/login', { avatar_name: user.name, password: PASSWORD });
    await t.client().get('/api/files/marker?signature=marker');
    await t.client().get('/api/marker?code=marker');
    await openSocket(t, user.token);
    await t.engine.query(`alter table brands add constraint sample check (name <> 'marker')`);
    const failed = await user.post('/brands', { name: 'marker' });
    await t.engine.query('alter table brands drop constraint sample');

    expect(t.logged.find(({ reqId }) => reqId === failed.headers['x-request-id']).err).toMatchObject({
      message: expect.stringContaining('violates check constraint "sample"'),
      query: expect.stringContaining('insert into "brands"'),
      stack: expect.stringContaining('create-brand.ts'),
    });
    const log = JSON.stringify(t.logged);
    for (const secret of ['marker', user.token!, PASSWORD, t.desk.secret]) expect(log).not.toContain(secret);
  });

  test("logs neither the values of a socket's failed query, nor the address of a stray upgrade", async () => {
    const app = await createServer(t.desk);
    app.get('/api/sample', { websocket: true, config: { scope: 'public' } }, async () => {
      await t.db.execute(sql`select from nowhere where id = ${'marker'}`);
    });
    onTestFinished(() => app.close());
    const origin = (await app.listen({ host: '127.0.0.1', port: 0 })).replace('http', 'ws');
    for (const path of ['/api/sample', '/healthz?code=marker'])
      await once(new WebSocket(origin + path), 'close');
    expect(JSON.stringify(t.logged)).toMatch(/relation ..nowhere.. does not exist/);
    expect(JSON.stringify(t.logged)).toContain('no websocket handler');
    expect(JSON.stringify(t.logged)).not.toContain('marker');
  });

  test('gives its figures to the token alone', async () => {
    await t.expectRefusal(401, () => t.client().get('/metrics'));
    const user = await makeUser(t);
    await t.expectRefusal(401, () => user.get('/metrics'));
    await t.client().get('/api/site');
    const { body, headers } = await t.client(TOKEN).get('/metrics', { accept: 'text/plain' });
    expect(headers['content-type']).toContain('text/plain; version=0.0.4');
    expect(body.split('\n')).toEqual(
      expect.arrayContaining([
        'rezdesk_request_duration_seconds_count{method="GET",route="/api/site",status="200"} 1',
        'rezdesk_database_up 1',
        'rezdesk_relay_up 0',
        'rezdesk_outbox_queued 0',
        'rezdesk_uploads 0',
      ]),
    );
  });
});

describe('a desk without METRICS_TOKEN', () => {
  const t = useDesk();

  test('has no metrics', async () => {
    await t.expectRefusal(404, () => t.client('').get('/metrics'));
  });
});

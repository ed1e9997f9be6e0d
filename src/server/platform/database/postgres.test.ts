import pg from 'pg';
import { expect, test } from 'vitest';
import { openPostgres, settingsFor } from './postgres.ts';

const { TEST_DATABASE_URL } = process.env;

test.each([
  ['require', { rejectUnauthorized: false }],
  ['verify-full', {}],
  ['disable', false],
])('sslmode=%s means what it does to psql', (mode, ssl) => {
  const client = new pg.Client(settingsFor(`postgres://localhost/desk?sslmode=${mode}`, 'test'));
  expect(client.ssl).toEqual(ssl);
});

test('a connection starts with no options, which a pooler would refuse', () => {
  expect(settingsFor('postgres://localhost/desk', 'test')).not.toHaveProperty('options');
});

test.runIf(TEST_DATABASE_URL)(
  "the URL's own options add to our settings, and win but for the time zone",
  async () => {
    const url = new URL(TEST_DATABASE_URL!);
    url.searchParams.set('options', '-c work_mem=5MB -c timezone=Asia/Tokyo');
    const engine = await openPostgres(url.href);
    const { rows } = await engine.query(
      `select current_setting('work_mem') a, current_setting('jit') b, current_setting('timezone') c`,
    );
    await engine.close();
    expect(rows).toEqual([{ a: '5MB', b: 'off', c: 'UTC' }]);
  },
);

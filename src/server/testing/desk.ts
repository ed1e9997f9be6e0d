import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { and, asc, eq, ne } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { buildApp } from '#server/app/build-app.ts';
import { createDesk } from '#server/app/create-desk.ts';
import { sweep } from '#server/app/sweeps.ts';
import { openBilling } from '#server/billing/subscriptions/open-billing.ts';
import { confirmPlans } from '#server/billing/subscriptions/selling.ts';
import { outbox } from '#server/grid/outbox/schema.ts';
import { transact } from '#server/platform/desk/desk.ts';
import { loadConfig } from '../platform/config.ts';
import type { Engine } from '../platform/database/engine.ts';
import { createLog } from '../platform/log.ts';
import { createClient, type Answer } from './client.ts';
import { ManualClock } from './clock.ts';
import { dumpDatabase, emptyDatabase } from './database.ts';

/** Bookkeeping that a refused call may touch. */
const INCIDENTAL_TABLES = ['sessions', 'allowances', 'access_codes', 'files'];

export function testConfig(env: Record<string, string>) {
  return loadConfig({
    PUBLIC_URL: 'http://localhost:3000',
    RATE_LIMITS: 'off',
    LOG_LEVEL: 'error',
    BILLING: 'off',
    ...env,
  });
}

export const temporaryFolder = () => mkdtemp(join(tmpdir(), 'rezdesk-test-'));

/** On this worker's database, emptied, unless it is given another. Closing it deletes its DATA_DIR. */
export async function startTestDesk(env: Record<string, string>, ownEngine?: Engine) {
  const dataDir = env.DATA_DIR ?? (await temporaryFolder());
  const config = testConfig({ ...env, DATA_DIR: dataDir });
  const engine = ownEngine ?? (await emptyDatabase());
  const clock = new ManualClock();
  const logged: any[] = [];
  const write = (line: string) => {
    if (env.LOG_LEVEL) logged.push(JSON.parse(line));
    else process.stdout.write(line);
  };
  const desk = await createDesk(config, engine.db, clock, createLog(config.logLevel, { write }));
  await openBilling(desk);
  await transact(desk, confirmPlans);
  const app = await buildApp(desk);
  await app.ready();
  const snapshot = () => dumpDatabase(engine, INCIDENTAL_TABLES);

  return {
    app,
    desk,
    engine,
    clock,
    db: desk.db,
    /** The desk's log, if the test sets LOG_LEVEL. */
    logged,
    snapshot,
    client: (token?: string) => createClient(() => app, token),
    sweep: () => sweep(desk),
    /** The messages waiting in the outbox for an avatar, oldest first. */
    async imsTo(uuid: string) {
      const jobs = await desk.db
        .select()
        .from(outbox)
        .where(and(eq(outbox.avatar_uuid, uuid), eq(outbox.state, 'queued'), ne(outbox.kind, 'look_up')))
        .orderBy(asc(outbox.id));
      return jobs.map((job) => job.text ?? '');
    },
    /** Checks that a call is refused with this status and a message, and that it changes nothing. */
    async expectRefusal(status: number, call: () => Promise<Answer>) {
      const before = await snapshot();
      const answer = await call();
      expect({ status: answer.status, body: answer.body }).toMatchObject({
        status,
        body: { error: expect.any(String), code: expect.any(String) },
      });
      expect(await snapshot()).toBe(before);
      return answer.body;
    },
    async close() {
      await app.close();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}

export type TestDesk = Awaited<ReturnType<typeof startTestDesk>>;

/**
 * A live desk on an empty database, for the tests of one file or `describe`, or else new for each test. Billing is
 * off unless `env` switches it on, so that a test can open many tickets and move the clock.
 */
export function useDesk({
  env = {},
  perTest = false,
}: { env?: Record<string, string>; perTest?: boolean } = {}) {
  const t = {} as TestDesk;
  const start = async () => void Object.assign(t, await startTestDesk(env));
  const stop = () => t.close();
  if (perTest) {
    beforeEach(start);
    afterEach(stop);
  } else {
    beforeAll(start);
    afterAll(stop);
  }
  return t;
}

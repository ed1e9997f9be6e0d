import { expect, test, vi } from 'vitest';
import { useDesk } from '../testing/desk.ts';
import { runSweeps, startJobs } from './jobs.ts';

const t = useDesk();

test('a sweep that fails does not keep the next from running', async () => {
  const next = vi.fn(async () => {});
  await expect(runSweeps(t.desk, [() => Promise.reject(new Error('Sample')), next])).rejects.toThrow(
    'A sweep failed',
  );
  expect(next).toHaveBeenCalledOnce();
});

test('the scheduler calls the sweeps', async () => {
  const sweep = vi.fn(async () => {});
  const stop = await startJobs(t.desk, t.engine, [sweep]);
  try {
    await expect.poll(() => sweep.mock.calls.length, { timeout: 50_000 }).toBeGreaterThan(0);
    expect((await t.engine.query(`select cron from pgboss.schedule where name = 'sweeps'`)).rows).toEqual([
      { cron: '* * * * *' },
    ]);
  } finally {
    await stop();
  }
});

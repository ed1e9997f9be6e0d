import { expect, test, vi } from 'vitest';
import { useDesk } from '#server/testing/desk.ts';
import { runSweeps, startJobs, takeTurn } from './jobs.ts';

const t = useDesk({ env: { LOG_LEVEL: 'error' } });

test('a sweep that fails does not keep the next from running', async () => {
  const next = vi.fn(async () => {});
  await expect(runSweeps(t.desk, [() => Promise.reject(new Error('Sample')), next])).rejects.toThrow(
    'A sweep failed',
  );
  expect(next).toHaveBeenCalledOnce();
});

const sampleJob = (name: string, run = async () => {}) => ({ name, everyMinutes: 1e6, run: vi.fn(run) });

test('a job runs at the start and on its event, and goes on after a failure', async () => {
  const job = sampleJob('sample');
  job.run.mockRejectedValueOnce(new Error('Sample'));
  const stop = startJobs(t.desk, t.engine, [
    { ...job, everyMinutes: 10_000, atStart: true, wakesOn: 'backup-wanted' },
  ]);
  t.desk.events.emit({ type: 'backup-wanted' });
  await expect.poll(() => job.run.mock.calls.length, { timeout: 20_000 }).toBe(2);
  await stop();
  expect(t.logged).toMatchObject([{ msg: 'Background work failed', job: 'sample' }]);
});

test('a job runs once in its period, however many ask', async () => {
  const job = sampleJob('once');
  await Promise.all([1, 2, 3].map(() => takeTurn(t.desk, t.engine, job)));
  await takeTurn(t.desk, t.engine, job);
  expect(job.run).toHaveBeenCalledOnce();
});

test('a job never runs beside itself, even when forced', async () => {
  const second = sampleJob('slow');
  const first = sampleJob('slow', () => takeTurn(t.desk, t.engine, second, true));
  await takeTurn(t.desk, t.engine, first, true);
  expect([first.run.mock.calls.length, second.run.mock.calls.length]).toEqual([1, 0]);
});

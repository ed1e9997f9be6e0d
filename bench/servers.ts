import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { startPostgres, type Cluster } from '../scripts/lib/postgres.js';

/** For the desk and its peer alike. Commits stay durable: `fsync` and `synchronous_commit` are on by default. */
const POSTGRES_SETTINGS = { shared_buffers: '4GB', max_wal_size: '4GB' };

export async function withPostgres<T>(work: (cluster: Cluster) => Promise<T>): Promise<T> {
  const cluster = await startPostgres(POSTGRES_SETTINGS);
  return work(cluster).finally(() => cluster.stop());
}

export function inScratch<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'rezdesk-bench-'));
  return work(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}

export interface Server {
  /** Resident memory, in megabytes. */
  memory: () => number;
  stop: () => Promise<void>;
}

/** Starts a program, logging into `folder`, and waits until it answers. */
export async function startServer(
  program: string,
  args: string[],
  { env, folder, readyAt }: { env: NodeJS.ProcessEnv; folder: string; readyAt: string },
): Promise<Server> {
  const log = join(folder, 'server.log');
  const output = openSync(log, 'a');
  const child = spawn(program, args, { env, cwd: folder, stdio: ['ignore', output, output] });
  const ended = once(child, 'exit');
  while (
    !(await fetch(readyAt).then(
      (answer) => answer.text(),
      () => undefined,
    ))
  ) {
    if (child.exitCode !== null) throw new Error(`${program} did not start:\n${readFileSync(log, 'utf8')}`);
    await setTimeout(100);
  }
  return {
    memory: () =>
      Math.round((Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) * 1024) / 1e6),
    async stop() {
      child.kill();
      await ended;
    },
  };
}

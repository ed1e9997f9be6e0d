import { ok } from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';
import { freePort } from '../../drills/support/stage.ts';
import { connect, type Connection, type Measure, type Results } from '../measure.ts';
import { inScratch, startServer, withPostgres } from '../servers.ts';
import type { Workload } from '../workload.ts';
import { loadPeer } from './load.ts';
import { peerOperations } from './operations.ts';

const SERVER = '/usr/share/request-tracker5/libexec/rt-server';
/** It is slower without w3m. msmtp stands in for the mail server that it depends on, and runs no service. */
const PACKAGES = ['request-tracker5', 'rt5-standalone', 'rt5-db-postgresql', 'w3m', 'msmtp-mta'];

function install(): void {
  if (existsSync(SERVER)) return;
  if (process.getuid?.() !== 0) throw new Error(`--peer needs Debian's packages ${PACKAGES.join(', ')}.`);
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const;
  execFileSync('debconf-set-selections', {
    input: 'request-tracker5 request-tracker5/dbconfig-install boolean false',
  });
  execFileSync('apt-get', ['update', '-qq'], options);
  // The packaged service is masked first, so that installing starts no second server.
  if (existsSync('/run/systemd/system'))
    execFileSync('systemctl', ['mask', 'request-tracker5.service'], options);
  execFileSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...PACKAGES], options);
}

function configure(folder: string, socketFolder: string, port: number): NodeJS.ProcessEnv {
  const settings = {
    rtname: 'bench',
    Organization: 'bench.invalid',
    Timezone: 'UTC',
    WebDomain: '127.0.0.1',
    WebPort: port,
    DatabaseType: 'Pg',
    DatabaseHost: socketFolder,
    DatabaseUser: 'rezdesk',
    DatabaseName: 'postgres',
    CorrespondAddress: 'rt@bench.invalid',
    CommentAddress: 'rt-comment@bench.invalid',
    MasonDataDir: join(folder, 'mason'),
    LogToSTDERR: 'error',
  };
  const lines = [
    ...Object.entries(settings).map(([name, value]) => `Set($${name}, '${value}');`),
    'Set($LogToSyslog, undef);',
    'Set($MailCommand, sub { 1 });',
    `Set(%FullTextSearch, Enable => 1, Indexed => 1, Table => 'AttachmentsIndex', Column => 'ContentIndex');`,
    '1;',
  ];
  const env = { RT_SITE_CONFIG: join(folder, 'site.pm'), RT_SITE_CONFIG_DIR: join(folder, 'none') };
  mkdirSync(env.RT_SITE_CONFIG_DIR);
  writeFileSync(env.RT_SITE_CONFIG, lines.join('\n'));
  return { PATH: process.env.PATH, ...env };
}

/**
 * The quickest way in: as its superuser, for whom it checks no rights, with a session for each connection. A token
 * would cost it a password hash for each request, and a shared session a lock.
 */
async function signIn(origin: string): Promise<Connection> {
  const body = new URLSearchParams({ user: 'root', pass: 'password' });
  const answer = await fetch(`${origin}/NoAuth/Login.html`, { method: 'POST', body, redirect: 'manual' });
  await answer.text();
  const cookie = answer.headers.getSetCookie().at(-1)?.split(';')[0];
  ok(cookie, 'Request Tracker gave no session');
  return connect(origin, () => ({ cookie, origin }));
}

export function benchPeer(workload: Workload, measure: Measure): Promise<Results> {
  install();
  return withPostgres((cluster) =>
    inScratch(async (folder) => {
      const port = await freePort();
      const env = configure(folder, cluster.folder, port);
      const setUp = ['--action', 'init', '--skip-create', '--dba', 'rezdesk', '--dba-password', ''];
      execFileSync('/usr/sbin/rt-setup-database-5', setUp, { env, stdio: 'pipe' });
      const client = new pg.Client(cluster.url);
      await client.connect();
      await loadPeer((text, values) => client.query(text, values), workload).finally(() => client.end());

      const origin = `http://127.0.0.1:${port}`;
      const options = `--server Starlet --host 127.0.0.1 --port ${port} --max-workers 8 --max-reqs-per-child 1000000`;
      const server = await startServer(SERVER, options.split(' '), { env, folder, readyAt: origin });
      return measure({ open: () => signIn(origin), operations: peerOperations(workload) }).finally(
        server.stop,
      );
    }),
  );
}

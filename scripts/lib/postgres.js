import { execFile } from 'node:child_process';
import {
  appendFileSync,
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

const exec = promisify(execFile);
const DEBIAN = '/usr/lib/postgresql';
const isRoot = process.getuid?.() === 0;

/** @returns {string | undefined} The folder of the server's programs. */
function findPrograms() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...versions.map((version) => join(DEBIAN, version, 'bin')),
    ...(process.env.PATH ?? '').split(delimiter),
  ];
  return folders.find((folder) => existsSync(join(folder, 'initdb')));
}

/** @returns {string} */
export function requirePostgres() {
  const folder = findPrograms();
  if (!folder) throw new Error('Install PostgreSQL 15 or later, and put its initdb on the PATH.');
  return folder;
}

/** PostgreSQL refuses to run as root. @returns {{ uid?: number, gid?: number }} */
function serverAccount() {
  if (!isRoot) return {};
  const accounts = readFileSync('/etc/passwd', 'utf8');
  const [, uid = 65_534, gid = 65_534] = /^postgres:[^:]*:(\d+):(\d+)/m.exec(accounts) ?? [];
  return { uid: Number(uid), gid: Number(gid) };
}

/**
 * @typedef {object} Cluster
 * @property {string} url The superuser's address for the database `postgres`.
 * @property {string} folder Holds the socket, `data` and `log`.
 * @property {(name: string) => Promise<string>} createDatabase Its owner is no superuser. Returns its address.
 * @property {(mode?: 'fast' | 'immediate') => Promise<void>} halt Stops the server. `immediate` is a crash.
 * @property {() => Promise<void>} resume Starts it again.
 * @property {(mode?: 'fast' | 'immediate') => Promise<void>} restart
 * @property {() => Promise<void>} stop Stops the server, and deletes its data.
 */

/**
 * Starts a throwaway PostgreSQL server, which listens only on a socket in its own temporary folder.
 * @param {Record<string, string | number>} settings Lines for `postgresql.conf`.
 * @returns {Promise<Cluster>}
 */
export async function startPostgres(settings = {}) {
  const programs = requirePostgres();
  const account = serverAccount();
  const folder = mkdtempSync(join(tmpdir(), 'rezdesk-pg-'));
  if (account.uid && account.gid) chownSync(folder, account.uid, account.gid);
  const env = { PATH: process.env.PATH, PGDATA: join(folder, 'data'), PGHOST: folder, PGUSER: 'rezdesk' };
  /** @type {(program: string, ...args: string[]) => Promise<void>} */
  const call = async (program, ...args) => {
    await exec(join(programs, program), args, { ...account, cwd: folder, env });
  };
  /** @type {(user: string, database: string) => string} */
  const urlOf = (user, database) => `postgres://${user}@localhost/${database}?host=${folder}`;

  await call(
    'initdb',
    '--auth=trust',
    '--username=rezdesk',
    '--encoding=UTF8',
    '--locale=C.UTF-8',
    '--no-sync',
  );
  const lines = Object.entries({ listen_addresses: '', unix_socket_directories: folder, ...settings });
  appendFileSync(
    join(env.PGDATA, 'postgresql.conf'),
    lines.map(([name, value]) => `${name} = '${value}'\n`).join(''),
  );

  /** @type {Cluster} */
  const cluster = {
    url: urlOf('rezdesk', 'postgres'),
    folder,
    async createDatabase(name) {
      await call('createuser', name);
      await call('createdb', '--owner', name, name);
      return urlOf(name, name);
    },
    halt: (mode = 'fast') => call('pg_ctl', '--wait', '--mode', mode, 'stop'),
    resume: () => call('pg_ctl', '--wait', '--log', join(folder, 'log'), 'start'),
    async restart(mode) {
      await cluster.halt(mode);
      await cluster.resume();
    },
    async stop() {
      if (existsSync(join(env.PGDATA, 'postmaster.pid'))) await cluster.halt('immediate');
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await cluster.resume();
  return cluster;
}

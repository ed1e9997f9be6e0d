import { statfs } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { isNull, sql } from 'drizzle-orm';
import { formatBytes } from '#contracts/platform/sizes.ts';
import { plural } from '#contracts/platform/text.ts';
import { DAY, later, SECOND } from '#contracts/platform/time.ts';
import { auditLedger } from '#server/billing/wallet/audit.ts';
import { isLoopback, type Config } from '#server/platform/config.ts';
import { randomKey } from '#server/platform/crypto.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { files } from '#server/platform/files/schema.ts';
import { reasonOf } from '#server/platform/log.ts';
import { heldSinceRestore } from '#server/platform/withdrawals/restore-hold.ts';
import { backupPlaceOf, listBackups, missingFrom } from '../backups/kept-backups.ts';
import { readFailure } from '../backups/state.ts';
import { objectHealth, outboxHealth } from '../operator/health.ts';
import { examineBackupPlace, examineScripts } from './doctor-places.ts';
import { fail, ok, warn, type Finding, type Result } from './findings.ts';

const FILES_SAMPLED = 200;
const MAX_SKEW = 30 * SECOND;

export function examineConfig({ mode, publicUrl, trustedProxies, databaseUrl, bucket }: Config): Finding[] {
  const isSecure = publicUrl.startsWith('https:');
  const doubts = [
    mode === 'live' &&
      isLoopback(new URL(publicUrl).hostname) &&
      warn('Second Life cannot reach a loopback PUBLIC_URL.', "Set it to the desk's public address."),
    mode === 'live' &&
      !isSecure &&
      warn(
        'PUBLIC_URL is not https, so passwords and keys travel in the clear.',
        'Put the desk behind a proxy that provides https.',
      ),
    isSecure &&
      trustedProxies.length === 0 &&
      warn(
        "TRUST_PROXY is off, so every visitor shares the limits of the proxy's address.",
        "Set it to the proxy's address, or to loopback if that is on this machine.",
      ),
  ].filter((doubt) => doubt !== false);
  const parts = `${databaseUrl ? 'PostgreSQL' : 'the embedded database'}, with files ${bucket ? 'in a bucket' : 'on disk'}`;
  const results = doubts.length > 0 ? doubts : [ok(`A ${mode} desk at ${publicUrl}, on ${parts}.`)];
  return results.map((result) => ({ topic: 'Configuration', ...result }));
}

async function examineDatabase({ db }: Desk): Promise<Result> {
  const { rows } = await db.execute<{ version: string; bytes: string; now: string; read_only: string }>(sql`
    select current_setting('server_version') as version, pg_database_size(current_database())::text as bytes,
      (extract(epoch from now()) * 1000)::text as now, current_setting('transaction_read_only') as read_only`);
  const { version, bytes, now, read_only } = theRow(rows);
  if (read_only === 'on')
    return fail('It only reads.', 'Point DATABASE_URL at the primary server, and check its disk.');
  if (Math.abs(Number(now) - Date.now()) > MAX_SKEW) {
    return warn(
      "Its clock and this machine's differ by more than 30 seconds.",
      'Run a time service on both.',
    );
  }
  return ok(`PostgreSQL ${version.split(' ')[0]}, ${formatBytes(Number(bytes))}, up to date.`);
}

async function examineStorage({ db, files: store }: Desk): Promise<Result> {
  const key = randomKey();
  await store.put(key, Buffer.from(key));
  const readBack = await store
    .read(key)
    .then(text)
    .finally(() => store.remove(key));
  if (readBack !== key) throw new Error('A file came back changed');
  const sample = await db
    .select({ key: files.key, bytes: files.bytes })
    .from(files)
    .where(isNull(files.discard_at))
    .orderBy(sql`random()`)
    .limit(FILES_SAMPLED);
  let lost = 0;
  for (const file of sample) if ((await store.sizeOf(file.key)) !== file.bytes) lost++;
  const checked = plural(sample.length, 'stored file');
  if (lost === 0) return ok(`It writes, reads and removes. Checked ${checked}.`);
  return fail(
    `Of ${checked} checked, ${lost} cannot be found whole.`,
    'Check that DATA_DIR or the S3 settings are those that the files were stored with. If the files are lost, restore a backup.',
  );
}

async function examineDisk({ config: { dataDir, lowDiskBytes } }: Desk): Promise<Result> {
  const { bavail, bsize } = await statfs(dataDir);
  const found = `${formatBytes(bavail * bsize)} free in ${dataDir}.`;
  return bavail * bsize < lowDiskBytes ? warn(found, 'Free some space, or lower BACKUPS_KEPT.') : ok(found);
}

async function examineBackups({ config, db, clock }: Desk): Promise<Result> {
  if (await heldSinceRestore({ db }))
    return warn(
      'The desk was restored, and sends and deletes nothing yet.',
      'If it is the real one, let its relay reach it, or confirm it in the console.',
    );
  const failure = await readFailure(db);
  if (failure)
    return fail(
      `The last one failed: ${failure.reason}.`,
      `Make ${backupPlaceOf(config)} writable, with room to spare, and back up from the console.`,
    );
  const [newest] = await listBackups(config);
  const found = newest ? `The newest is ${newest.name}.` : `There is none in ${backupPlaceOf(config)}.`;
  if (newest && missingFrom(newest.name) > 0)
    return warn(
      `The newest, ${newest.name}, lacks files that the desk could not find.`,
      'Check that DATA_DIR/files is mounted, or that S3_BUCKET and S3_PREFIX are right. An older backup may have them.',
    );
  if (newest && newest.created_at > later(clock.now(), -2 * DAY)) return ok(found);
  if (config.mode === 'demo') return ok(`${found} The demo makes none by itself.`);
  return warn(
    found,
    config.backups.nightly
      ? `Choose Back up now in the console, and keep the desk running: it makes one each day at ${config.backups.hour}:00 UTC.`
      : 'Switch NIGHTLY_BACKUPS on, or schedule "rezdesk backup" yourself.',
  );
}

async function examineLedger(desk: Desk): Promise<Result> {
  const faults = await auditLedger(desk);
  if (faults.length === 0) return ok('It balances.');
  return fail(
    `${plural(faults.length, 'fault')}. ${faults.slice(0, 3).join(' ')}`,
    'Its tables were changed from outside the desk. Undo that, or restore a backup from before it: the terminal will report the later payments again.',
  );
}

async function examineObjects(desk: Desk): Promise<Result> {
  const { warnings, paired } = await objectHealth(desk);
  const waiting = `${plural((await outboxHealth(desk)).queued, 'message')} waiting.`;
  if (!paired.relay)
    return fail(
      'No relay is paired, so nobody can log in by code.',
      'Run "rezdesk operator-link", and open the link.',
    );
  if (warnings.length > 0) {
    return fail(
      `${warnings.join(' ')} ${waiting}`,
      'Also check that the desk is running, and that PUBLIC_URL reaches it with no redirect or bot challenge.',
    );
  }
  if (desk.config.billing && !paired.terminal) {
    return warn(
      'The relay answers, but no payment terminal is paired.',
      'Pair one in the operator console, or set BILLING=off.',
    );
  }
  return ok(`It answers. ${waiting}`);
}

/** Each with how to mend it when the check itself cannot be made. */
const CHECKS: [string, (desk: Desk) => Promise<Result>, string][] = [
  ['Database', examineDatabase, "Read the database's log."],
  [
    'Storage',
    examineStorage,
    "Check DATA_DIR's owner and free space, or the S3 settings and what the key may do.",
  ],
  ['Disk', examineDisk, 'Check DATA_DIR.'],
  ['Backups', examineBackups, 'Check BACKUP_DIR, or that the S3 key may list the bucket.'],
  ['Backup place', examineBackupPlace, 'Check DATA_DIR and BACKUP_DIR.'],
  ['Scripts', examineScripts, 'Mend the database first.'],
  ['Ledger', examineLedger, 'Mend the database first.'],
  ['Relay', examineObjects, 'Mend the database first.'],
];

export async function examineDesk(desk: Desk): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [topic, check, mend] of CHECKS) {
    findings.push({
      topic,
      ...(await check(desk).catch((error: unknown) => fail(`${reasonOf(error)}.`, mend))),
    });
  }
  return findings;
}

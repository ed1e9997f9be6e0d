import { eq } from 'drizzle-orm';
import { SERVICE_CHECKS, type ServiceCheck } from '#contracts/app/alerts/checks.ts';
import { formatBytes } from '#contracts/platform/sizes.ts';
import { isHeard } from '#server/grid/devices/queries.ts';
import { QUIET_WARNINGS } from '#server/grid/devices/quiet-warnings.ts';
import { devices } from '#server/grid/devices/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { freeBytesIn } from '#server/platform/storage/disk.ts';
import { readFailure } from '../backups/state.ts';
import { readAlertState } from './state.ts';

export interface Failing {
  check: ServiceCheck;
  text: string;
}

/** A disk that hovers at the limit would otherwise raise an alert and an all-clear every few minutes. */
const DISK_RECOVERY = 1.2;

async function objectProblem(desk: Desk, kind: 'relay' | 'terminal'): Promise<string | undefined> {
  const ever = await desk.db.select().from(devices).where(eq(devices.kind, kind));
  const paired = ever.filter(({ revoked_at }) => !revoked_at);
  if (paired.some((object) => isHeard(desk, object))) return undefined;
  if (paired.length > 0) return QUIET_WARNINGS[kind];
  if (kind === 'relay') return 'No relay is paired, so no codes or IMs are sent.';
  return ever.length > 0 ? 'No payment terminal is paired any more, so nobody can top up.' : undefined;
}

async function diskProblem({ config }: Desk, wasFailing: boolean): Promise<string | undefined> {
  const free = await freeBytesIn(config.dataDir);
  if (free >= config.lowDiskBytes * (wasFailing ? DISK_RECOVERY : 1)) return undefined;
  return `The desk's disk is nearly full: ${formatBytes(free)} are free. Make room before it stops saving.`;
}

async function backupProblem({ db }: Desk): Promise<string | undefined> {
  return (await readFailure(db))
    ? 'The last backup failed. The Backups tab of the console says why.'
    : undefined;
}

/** What is failing at this moment. */
export async function failingChecks(desk: Desk): Promise<Failing[]> {
  const { failing } = await readAlertState(desk);
  const problems: Record<ServiceCheck, string | undefined> = {
    relay: await objectProblem(desk, 'relay'),
    terminal: desk.config.billing ? await objectProblem(desk, 'terminal') : undefined,
    backups: await backupProblem(desk),
    disk: await diskProblem(desk, failing.includes('disk')),
  };
  return SERVICE_CHECKS.flatMap((check) => (problems[check] ? [{ check, text: problems[check] }] : []));
}

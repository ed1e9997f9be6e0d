import { systemClock } from '#server/platform/clock.ts';
import { loadConfig, type Config } from '#server/platform/config.ts';
import { knownMigrations, migrationLevel, requireKnownLevel } from '#server/platform/database/migrations.ts';
import { reasonOf } from '#server/platform/log.ts';
import { createDesk } from '../create-desk.ts';
import { examineAddress } from './doctor-address.ts';
import { examineConfig, examineDesk } from './doctor-checks.ts';
import type { Finding } from './findings.ts';
import { withExistingDatabase } from './open-desk.ts';
import { askDesk } from './running-desk.ts';

const failure = (topic: string, error: unknown, mend: string): Finding[] => [
  { topic, verdict: 'fail', found: `${reasonOf(error)}.`, mend },
];

function examineStoppedDesk(config: Config): Promise<Finding[]> {
  return withExistingDatabase(config, async ({ db }) => {
    const [level, migrations] = [await migrationLevel(db), knownMigrations()];
    requireKnownLevel(level, migrations);
    if (level === migrations.length) return examineDesk(await createDesk(config, db, systemClock));
    const mend = 'Make a backup, start the desk to upgrade it, and run this again for the other checks.';
    return [{ topic: 'Database', verdict: 'warn', found: 'It is of an older release.', mend }];
  });
}

/** Changes nothing. It works whether the desk is running or not. */
export async function examine(variables: NodeJS.ProcessEnv): Promise<Finding[]> {
  let config: Config;
  try {
    config = loadConfig(variables);
  } catch (error) {
    return failure('Configuration', error, 'Correct it in the environment, or in the .env file.');
  }
  const mend = config.databaseUrl
    ? "Check that PostgreSQL is running, and DATABASE_URL's host, user, password and database."
    : 'Check DATA_DIR and PUBLIC_URL, and run this as the user that the desk runs as.';
  const findings = await askDesk(config, 'doctor')
    .then((answer) => answer ?? examineStoppedDesk(config))
    .catch((error: unknown) => failure('Database', error, mend));
  const address =
    config.mode === 'live' ? [{ topic: 'Address', ...(await examineAddress(config.publicUrl)) }] : [];
  return [...examineConfig(config), ...address, ...findings];
}

export function describeFindings(findings: Finding[]): string {
  const line = (verdict: string, topic: string, text: string): string =>
    `${verdict.padEnd(6)}${topic.padEnd(15)}${text}`;
  return findings
    .flatMap(({ verdict, topic, found, mend }) => [
      line(verdict, topic, found),
      ...(mend ? [line('', '', `To mend: ${mend}`)] : []),
    ])
    .join('\n');
}

import { createOperatorLink } from '../features/operator/setup-link.ts';
import { systemClock } from '../platform/clock.ts';
import type { Config } from '../platform/config.ts';
import { askRunningDesk } from '../platform/database/directory-lock.ts';
import { migrate } from '../platform/database/migrations.ts';
import { openDatabase } from '../platform/database/open.ts';
import { createDesk, type Desk } from '../platform/desk.ts';

const COMMAND = 'operator-link';

/** What a running desk says to another process. */
export function answerCommand(desk: Desk, command: string): Promise<string> {
  return command === COMMAND ? createOperatorLink(desk) : Promise.resolve('');
}

export async function operatorLink(config: Config): Promise<string> {
  const fromRunningDesk = config.databaseUrl ? undefined : await askRunningDesk(config.dataDir, COMMAND);
  if (fromRunningDesk) return fromRunningDesk;
  const engine = await openDatabase(config);
  try {
    await migrate(engine.db);
    return await createOperatorLink(await createDesk(config, engine.db, systemClock));
  } finally {
    await engine.close();
  }
}

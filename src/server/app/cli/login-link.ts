import { systemClock } from '#server/platform/clock.ts';
import type { Config } from '#server/platform/config.ts';
import { knownMigrations, migrationLevel } from '#server/platform/database/migrations.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { createDesk } from '../create-desk.ts';
import { createLoginLink, type LinkRequest } from '../recovery/login-link.ts';
import { withExistingDatabase } from './open-desk.ts';
import { askDesk } from './running-desk.ts';

export async function loginLink(config: Config, request: LinkRequest): Promise<string> {
  return (
    (await askDesk(config, 'login-link', undefined, request)) ??
    withExistingDatabase(config, async ({ db }) => {
      if ((await migrationLevel(db)) !== knownMigrations().length)
        throw new StartupError('The database is of another release. Start the desk with this one first.');
      return createLoginLink(await createDesk(config, db, systemClock), request);
    })
  );
}

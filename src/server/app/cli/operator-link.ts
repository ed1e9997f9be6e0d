import { systemClock } from '#server/platform/clock.ts';
import type { Config } from '#server/platform/config.ts';
import { createDesk } from '../create-desk.ts';
import { createOperatorLink } from '../operator/setup-link.ts';
import { openUpgraded } from './open-desk.ts';
import { askDesk } from './running-desk.ts';

export async function operatorLink(config: Config): Promise<string> {
  const fromRunningDesk = await askDesk(config, 'operator-link');
  if (fromRunningDesk) return fromRunningDesk;
  const engine = await openUpgraded(config);
  try {
    return await createOperatorLink(await createDesk(config, engine.db, systemClock));
  } finally {
    await engine.close();
  }
}

import { createOperatorLink } from '../features/operator/setup-link.ts';
import { systemClock } from '../platform/clock.ts';
import type { Config } from '../platform/config.ts';
import { createDesk } from '../platform/desk.ts';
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

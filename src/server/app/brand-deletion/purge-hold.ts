import { DAY, later } from '#contracts/platform/time.ts';
import { readSetting, writeSetting } from '#server/platform/database/settings.ts';
import type { Desk } from '#server/platform/desk/desk.ts';

const SETTING = 'purges-held-until';
const HOLD = 7 * DAY;

type Holder = Pick<Desk, 'db' | 'clock'>;

/** A restored desk does not know who has paid, or undeleted a brand, since its backup. This gives them time. */
export function holdPurges({ db, clock }: Holder): Promise<void> {
  return writeSetting(db, SETTING, later(clock.now(), HOLD).toISOString());
}

export async function arePurgesHeld({ db, clock }: Holder): Promise<boolean> {
  return new Date((await readSetting(db, SETTING)) ?? 0) > clock.now();
}

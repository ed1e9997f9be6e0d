import { later, MINUTE } from '#contracts/platform/time.ts';
import { readSetting, writeSetting } from '../database/settings.ts';
import type { Desk } from '../desk/desk.ts';

const SETTING = 'files-held-until';
const HOLD = 5 * MINUTE;

type Holder = Pick<Desk, 'db' | 'clock'>;

export async function areFilesHeld({ db, clock }: Holder): Promise<boolean> {
  return new Date((await readSetting(db, SETTING)) ?? 0) > clock.now();
}

/**
 * Keeps discarded files from being swept while `work` copies those that it saw in use. The hold is renewed
 * rather than released, so it ends by itself if this process dies.
 */
export async function holdingFiles<T>({ db, clock }: Holder, work: () => Promise<T>): Promise<T> {
  // A database that refuses writes is the one that most needs backing up, and it discards nothing.
  const renew = (): Promise<void> =>
    writeSetting(db, SETTING, later(clock.now(), HOLD).toISOString()).catch(() => {});
  await renew();
  const renewing = setInterval(() => void renew(), MINUTE);
  return work().finally(() => clearInterval(renewing));
}

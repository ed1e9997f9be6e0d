import { readSetting, writeSetting } from '#server/platform/database/settings.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { isPaired } from './queries.ts';
import { devices } from './schema.ts';

const KEY = 'public-addresses';

/** Each address that the desk has been started at, oldest first. */
type History = { url: string; since: string }[];

async function readHistory({ db }: Desk): Promise<History> {
  return JSON.parse((await readSetting(db, KEY)) ?? '[]') as History;
}

export async function noteAddress(desk: Desk): Promise<void> {
  const [history, url] = [await readHistory(desk), desk.config.publicUrl];
  if (history.at(-1)?.url === url) return;
  await writeSetting(desk.db, KEY, JSON.stringify([...history, { url, since: desk.clock.now() }]));
}

/** A script holds the address of its day. This gives the address of each paired object that holds another than today's. */
export async function formerAddressesInUse(desk: Desk): Promise<string[]> {
  const history = await readHistory(desk);
  const paired = await desk.db.select({ at: devices.paired_at }).from(devices).where(isPaired);
  return paired.flatMap(({ at }) => {
    const then = history.findLast(({ since }) => new Date(since) <= at) ?? history[0];
    return then && then.url !== desk.config.publicUrl ? [then.url] : [];
  });
}

import { queueIm } from '#server/grid/outbox/outbox.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { sendLive } from '#server/platform/live/live-channel.ts';
import { wordNews, type News } from './catalogue.ts';
import { notify } from './notify.ts';

/** For news of who controls an account or brand: by bell and by IM, whatever their preferences. It reloads their banners. */
export async function tellUser(
  tx: Tx,
  user: { id: number; avatar_uuid: string },
  news: News,
  link = '/dashboard?view=myAccount',
): Promise<void> {
  await notify(tx, [user.id], { ...news, link, severity: 'warning' });
  await queueIm(tx, { to: user.avatar_uuid, text: wordNews(news), link: tx.config.publicUrl + link });
  sendLive(tx, [`user:${user.id}`], { type: 'operator' });
}

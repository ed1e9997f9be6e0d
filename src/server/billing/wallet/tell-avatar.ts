import { queueIm } from '#server/grid/outbox/outbox.ts';
import { findUser } from '#server/identity/auth/users.ts';
import { wordNews, type News } from '#server/identity/notifications/catalogue.ts';
import { notify } from '#server/identity/notifications/notify.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { siteName } from '#server/platform/site/content.ts';

/** Tells the holder of a personal balance by IM, and on the web if they have an account. No switch mutes it. */
export async function tellAvatar(tx: Tx, uuid: string, news: News): Promise<void> {
  const user = await findUser(tx, uuid);
  if (user?.password_hash) await notify(tx, [user.id], { ...news, link: '/dashboard?view=myAccount' });
  await queueIm(tx, { to: uuid, text: `${await siteName(tx)}: ${wordNews(news)}` });
}

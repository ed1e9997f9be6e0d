import { and, asc, eq, gt, lte } from 'drizzle-orm';
import { DAY, later } from '#contracts/platform/time.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { conflict, invalid, notFound } from '#server/platform/refusal.ts';
import { advanceAnnouncement, lockAnnouncement } from './deliver.ts';
import { announcements, type AnnouncementRow } from './schema.ts';

const SHOWN_FOR = 7 * DAY;
const MAX_AHEAD = 366 * DAY;

interface Draft {
  message: string;
  starts_at?: Date;
  ends_at?: Date;
  by_im: boolean;
}

export async function scheduleAnnouncement(tx: Tx, draft: Draft): Promise<AnnouncementRow> {
  const now = tx.clock.now();
  const starts_at = draft.starts_at && draft.starts_at > now ? draft.starts_at : now;
  const ends_at = draft.ends_at ?? later(starts_at, SHOWN_FOR);
  if (starts_at > later(now, MAX_AHEAD)) throw invalid('It must start within a year.', 'starts_at');
  if (ends_at <= starts_at) throw invalid('It must end in the future, and after it starts.', 'ends_at');
  if (ends_at > later(starts_at, MAX_AHEAD)) throw invalid('It can show for a year at most.', 'ends_at');
  const values = {
    ...draft,
    message: draft.message.trim(),
    starts_at,
    ends_at,
    im_after_user: draft.by_im ? 0 : null,
  };
  const row = theRow(await tx.db.insert(announcements).values(values).returning());
  await advanceAnnouncement(tx, row.id);
  return row;
}

/** One that has not begun is forgotten. One that is showing ends now. */
export async function withdrawAnnouncement(tx: Tx, id: number): Promise<AnnouncementRow> {
  const [row, now] = [await lockAnnouncement(tx, id), tx.clock.now()];
  if (!row) throw notFound('There is no such announcement.');
  if (row.ends_at <= now) throw conflict('This announcement is already over.');
  const which = eq(announcements.id, id);
  if (row.starts_at > now) await tx.db.delete(announcements).where(which);
  else await tx.db.update(announcements).set({ ends_at: now }).where(which);
  await advanceAnnouncement(tx, id);
  return row;
}

export function showingAnnouncements({ db, clock }: Desk): Promise<AnnouncementRow[]> {
  return db
    .select()
    .from(announcements)
    .where(and(lte(announcements.starts_at, clock.now()), gt(announcements.ends_at, clock.now())))
    .orderBy(asc(announcements.id));
}

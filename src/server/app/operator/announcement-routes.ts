import { desc } from 'drizzle-orm';
import { shortenToBytes } from '#contracts/platform/text.ts';
import { transact } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { once } from '#server/platform/idempotency/idempotency.ts';
import { scheduleAnnouncement, withdrawAnnouncement } from '../announcements/schedule.ts';
import { announcements, type AnnouncementRow } from '../announcements/schema.ts';
import { logAct } from './log.ts';
import { offsetOf, PAGE_SIZE, pagesOf } from './paging.ts';

const quoted = ({ message }: AnnouncementRow): string =>
  `“${shortenToBytes(message.replace(/\s+/g, ' '), 100)}”`;

const stageAt = ({ starts_at, ends_at }: AnnouncementRow, now: Date): AnnouncementRow['stage'] =>
  ends_at <= now ? 'over' : starts_at <= now ? 'showing' : 'scheduled';

export function announcementRoutes(route: Router): void {
  route('GET /operator/announcements', async ({ desk: { db, clock }, query }) => {
    const rows = await db
      .select()
      .from(announcements)
      .orderBy(desc(announcements.starts_at), desc(announcements.id))
      .limit(PAGE_SIZE)
      .offset(offsetOf(query.page));
    return {
      announcements: rows.map((row) => ({ ...row, stage: stageAt(row, clock.now()) })),
      pages: pagesOf(await db.$count(announcements)),
    };
  });

  route('POST /operator/announcements', ({ desk, caller, body, idempotency }) =>
    once(desk, idempotency, async (tx) => {
      const row = await scheduleAnnouncement(tx, body);
      const verb = row.starts_at > tx.clock.now() ? 'Scheduled' : 'Made';
      return logAct(
        tx,
        caller.user,
        `${verb} an announcement by banner${row.by_im ? ' and IM' : ''}: ${quoted(row)}`,
      );
    }),
  );

  route('DELETE /operator/announcements/:announcementId', ({ desk, caller, params }) =>
    transact(desk, async (tx) =>
      logAct(
        tx,
        caller.user,
        `Withdrew the announcement ${quoted(await withdrawAnnouncement(tx, params.announcementId))}`,
      ),
    ),
  );
}

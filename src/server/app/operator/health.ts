import { and, eq, gt, inArray, min, ne, sql } from 'drizzle-orm';
import { DAY, later } from '#contracts/platform/time.ts';
import { isHeard, isPaired } from '#server/grid/devices/queries.ts';
import { QUIET_WARNINGS } from '#server/grid/devices/quiet-warnings.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { outbox } from '#server/grid/outbox/schema.ts';
import { countWhere } from '#server/platform/database/aggregates.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk/desk.ts';

type Watched = keyof typeof QUIET_WARNINGS;

export async function objectHealth(
  desk: Desk,
): Promise<{ warnings: string[]; paired: Record<Watched, boolean> }> {
  const watched: Watched[] = desk.config.billing ? ['relay', 'terminal'] : ['relay'];
  const objects = await desk.db
    .select()
    .from(devices)
    .where(and(isPaired, inArray(devices.kind, watched)));
  const has = (kind: Watched): boolean => objects.some((object) => object.kind === kind);
  const isQuiet = (kind: Watched): boolean =>
    has(kind) && !objects.some((object) => object.kind === kind && isHeard(desk, object));
  return {
    warnings: watched.filter(isQuiet).map((kind) => QUIET_WARNINGS[kind]),
    paired: { relay: has('relay'), terminal: has('terminal') },
  };
}

export async function outboxHealth({
  db,
  clock,
}: Desk): Promise<{ queued: number; oldest_at: Date | null; sent: number; failed: number }> {
  const yesterday = later(clock.now(), -DAY);
  const queued = eq(outbox.state, 'queued');
  return theRow(
    await db
      .select({
        queued: countWhere(queued),
        oldest_at: sql`${min(outbox.created_at)} filter (where ${queued})`.mapWith(outbox.created_at),
        sent: countWhere(gt(outbox.sent_at, yesterday)),
        failed: countWhere(and(eq(outbox.state, 'expired'), gt(outbox.expires_at, yesterday))),
      })
      .from(outbox)
      .where(ne(outbox.kind, 'look_up')),
  );
}

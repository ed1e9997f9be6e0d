import { and, asc, eq, gt, inArray, isNull, lte, ne, not, notInArray, or, sql } from 'drizzle-orm';
import { later, MINUTE, SECOND } from '#contracts/platform/time.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { devices, type DeviceRow } from '../devices/schema.ts';
import { encodeLines, type Line } from '../protocol/lines.ts';
import { brandsPastTheirShare, budgetLeft, spendBudget } from './budget.ts';
import { mergeJobs, type Message } from './merge.ts';
import { outbox, type JobRow } from './schema.ts';

/** After this, another relay may take the job. */
const LEASE = MINUTE;
/** How long a message waits for others to merge with. */
const MERGE_HOLD = SECOND;
/** A relay polls about once a second, and the grid resolves 1.9 names a second. */
const LOOK_UPS_PER_POLL = 2;
const MESSAGES_CONSIDERED = 40;
/** The longest IM fits. The relay holds up to four copies of a reply, at two bytes a character, in 64 KB. */
const REPLY_BYTES = 4000;

/** Leasing takes turns, so two relays never get one job, nor overspend a budget that they share. */
async function isNewestPoll({ db }: Tx, relay: DeviceRow): Promise<boolean> {
  await db.execute(sql`select pg_advisory_xact_lock(hashtext('outbox'))`);
  const [now] = await db.select().from(devices).where(eq(devices.id, relay.id)).for('share');
  return now?.revoked_at === null && now.last_request_id === relay.last_request_id;
}

function freeJobs(
  { db, clock }: Tx,
  kinds: JobRow['kind'][],
  limit: number,
  heldBack: number[] = [],
): Promise<JobRow[]> {
  const unleased = or(isNull(outbox.leased_by), lte(outbox.leased_until, clock.now()));
  return (
    db
      .select()
      .from(outbox)
      .where(
        and(
          eq(outbox.state, 'queued'),
          inArray(outbox.kind, kinds),
          gt(outbox.expires_at, clock.now()),
          unleased,
          not(outbox.awaits_limit),
          or(isNull(outbox.avatar_until), lte(outbox.avatar_until, clock.now())),
          or(ne(outbox.kind, 'im'), notInArray(outbox.sender, heldBack)),
        ),
      )
      // Codes sort before packages, and those before IMs.
      .orderBy(asc(outbox.kind), asc(outbox.turn), asc(outbox.id))
      .limit(limit)
      .for('update', { skipLocked: true })
  );
}

const messageLine = ({ first, jobs, text }: Message): Line => [
  first.kind === 'give' ? 'give' : 'im',
  jobs.map(({ id }) => id).join(','),
  first.avatar_uuid ?? '',
  text,
];

async function takeMessages(
  tx: Tx,
  relay: DeviceRow,
  capacity: number,
  lookAgainAt: (time: Date) => void,
): Promise<Message[]> {
  const kinds: JobRow['kind'][] = relay.holds_package ? ['code', 'give', 'im'] : ['code', 'im'];
  const next = await freeJobs(tx, kinds, MESSAGES_CONSIDERED);
  if (next.length === 0) return [];
  const left = await budgetLeft(tx, relay);
  const heldBack = await brandsPastTheirShare(tx, left);
  const waiting = mergeJobs(
    heldBack.length > 0 ? await freeJobs(tx, kinds, MESSAGES_CONSIDERED, heldBack) : next,
  );
  const taken: Message[] = [];
  let [bytes, others] = [0, 0];
  for (const message of waiting) {
    const { kind, merge_key, created_at } = message.first;
    const due = later(created_at, MERGE_HOLD);
    if (merge_key && due > tx.clock.now()) {
      lookAgainAt(due);
      continue;
    }
    bytes += encodeLines([messageLine(message)]).length + 1;
    if (taken.length >= Math.min(capacity, left.all) || bytes > REPLY_BYTES) break;
    if (kind !== 'code' && others >= left.others) break;
    if (kind !== 'code') others++;
    taken.push(message);
  }
  if (taken.length > 0) await spendBudget(tx, relay, { codes: taken.length - others, others });
  return taken;
}

/**
 * Leases look-ups, and up to `capacity` messages. Undefined means that there is nothing yet. A poll that the
 * relay has given up on gets an empty answer.
 */
export async function leaseJobs(
  tx: Tx,
  relay: DeviceRow,
  capacity: number,
  lookAgainAt: (time: Date) => void,
): Promise<Line[] | undefined> {
  if (!(await isNewestPoll(tx, relay))) return [];
  const lookUps = await freeJobs(tx, ['look_up'], LOOK_UPS_PER_POLL);
  const messages = await takeMessages(tx, relay, capacity, lookAgainAt);
  const ids = [...lookUps, ...messages.flatMap(({ jobs }) => jobs)].map(({ id }) => id);
  if (ids.length === 0) return undefined;
  await tx.db
    .update(outbox)
    .set({ leased_by: relay.id, leased_until: later(tx.clock.now(), LEASE), for_avatar: null })
    .where(inArray(outbox.id, ids));
  return [...lookUps.map(({ id, text }) => ['look_up', id, text ?? '']), ...messages.map(messageLine)];
}

import { and, eq, gt, sql, type SQL } from 'drizzle-orm';
import { asViewerText, fitIm } from '#contracts/grid/outbox/im.ts';
import { DAY, later, MINUTE, SECOND } from '#contracts/platform/time.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { preparedByColumns, type Placeholders } from '#server/platform/database/prepared.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { waitFor } from '#server/platform/desk/events.ts';
import { phrase } from '#server/platform/languages/say.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { isPaired } from '../devices/queries.ts';
import { devices } from '../devices/schema.ts';
import { outbox, type ForAvatar, type LiveUpdate, type LookUpAnswer } from './schema.ts';

/** Longer than a held poll plus the pause after a throttled request. */
const RELAY_SILENCE = 75 * SECOND;
const LOOK_UP_TIMEOUT = 20 * SECOND;
/** As long as the link in it works. */
const IM_LIFETIME = 14 * DAY;
/** How long a message waits for a store's avatar, before the relay or a kiosk sends what it can. */
const AVATAR_HEAD_START = 2 * MINUTE;

export const relayOffline = (): Refusal => new Refusal(409, 'relay_offline', phrase('refusal.relayOffline'));

export async function relayHeardSince({ db }: Desk, time: Date, which?: SQL): Promise<boolean> {
  const heard = and(gt(devices.last_seen_at, time), which);
  return (await db.$count(devices, and(eq(devices.kind, 'relay'), isPaired, heard))) > 0;
}

export function isRelayOnline(desk: Desk): Promise<boolean> {
  return relayHeardSince(desk, later(desk.clock.now(), -RELAY_SILENCE));
}

export function isPackageOnHand(desk: Desk): Promise<boolean> {
  return relayHeardSince(desk, later(desk.clock.now(), -RELAY_SILENCE), eq(devices.holds_package, true));
}

export function countQueuedJobs({ db }: Desk): Promise<number> {
  return db.$count(outbox, eq(outbox.state, 'queued'));
}

type Job = Pick<
  typeof outbox.$inferInsert,
  | 'kind'
  | 'sender'
  | 'avatar_uuid'
  | 'text'
  | 'link'
  | 'merge_key'
  | 'on_sent'
  | 'for_avatar'
  | 'avatar_until'
  | 'awaits_limit'
>;

/** After the sender's own last job, and never before the turn being served. So a backlog delays only its sender. */
function nextTurn({ kind, sender }: Placeholders<Job>): SQL {
  const waiting = sql`from outbox where state = 'queued' and kind = ${kind}`;
  return sql`greatest(0,
    (select turn ${waiting} order by turn limit 1),
    (select turn + 1 ${waiting} and sender = ${sender} order by turn desc limit 1))`;
}

const insertJob = preparedByColumns(($: Placeholders<typeof outbox.$inferInsert>, db) =>
  db
    .insert(outbox)
    .values({ ...$, turn: nextTurn($) })
    .returning({ id: outbox.id }),
);

async function queueJob({ db, clock, events }: Desk, job: Job, lifetime: number): Promise<number> {
  const times = { created_at: clock.now(), expires_at: later(clock.now(), lifetime) };
  const { id } = theRow(await insertJob({ db }, { ...job, sender: job.sender ?? 0, ...times }));
  events.emit({ type: 'job-queued', ...(job.for_avatar && { forAvatarOf: job.sender }) });
  return id;
}

export interface Im {
  /** Brands take turns. Leave it out for the desk's own messages. */
  brandId?: number;
  to: string;
  text: string;
  /** Never shortened. It is added at the end, unless the text holds it. */
  link?: string;
  /** Messages to one avatar with the same key, such as a ticket's, go as one IM when queued together. */
  mergeKey?: string;
  /** Told to open pages once the relay has sent the message. */
  onSent?: LiveUpdate;
  /** What the brand's avatar says instead, if it can. It may be of any length, and its owner can read it. */
  byAvatar?: string;
  /** From `passForIm`. */
  awaitsLimit?: boolean;
}

const forAvatar = ({ clock }: Desk, for_avatar: ForAvatar): Partial<Job> => ({
  for_avatar,
  avatar_until: later(clock.now(), AVATAR_HEAD_START),
});

/** Call it in the transaction of the change that the message tells of. Returns the job's id. */
export function queueIm(
  desk: Desk,
  { brandId, to, text, link, mergeKey, onSent, byAvatar, awaitsLimit }: Im,
): Promise<number> {
  const job = { avatar_uuid: to, text: fitIm(text, link), link, merge_key: mergeKey, on_sent: onSent };
  return queueJob(
    desk,
    {
      kind: 'im',
      sender: brandId,
      ...job,
      ...(awaitsLimit && { awaits_limit: true }),
      ...(byAvatar && forAvatar(desk, { text: asViewerText(byAvatar) })),
    },
    IM_LIFETIME,
  );
}

export function queueWrittenNotecard(
  desk: Desk,
  { brandId, to, mergeKey }: Pick<Im, 'brandId' | 'to' | 'mergeKey'>,
  card: Required<ForAvatar>,
): Promise<number> {
  const job = { sender: brandId, avatar_uuid: to, merge_key: mergeKey, ...forAvatar(desk, card) };
  return queueJob(desk, { kind: 'notecard', ...job }, DAY);
}

export function queueCode(desk: Desk, to: string, text: string, lifetime: number): Promise<number> {
  return queueJob(desk, { kind: 'code', avatar_uuid: to, text: fitIm(text) }, lifetime);
}

export function queuePackage(desk: Desk, to: string): Promise<number> {
  return queueJob(desk, { kind: 'give', avatar_uuid: to }, DAY);
}

/** Has the relay resolve a username or a UUID. Undefined means that no relay answered. */
export async function askRelay(
  desk: Desk,
  question: string,
  brandId?: number,
): Promise<LookUpAnswer | undefined> {
  if (!(await isRelayOnline(desk))) return undefined;
  const id = await queueJob(desk, { kind: 'look_up', sender: brandId, text: question }, LOOK_UP_TIMEOUT);
  return waitFor(desk, {
    wakesOn: (event) => event.type === 'job-done' && event.jobId === id,
    timeoutMs: LOOK_UP_TIMEOUT,
    async look() {
      const [job] = await desk.db.select({ answer: outbox.answer }).from(outbox).where(eq(outbox.id, id));
      return job?.answer ?? undefined;
    },
  });
}

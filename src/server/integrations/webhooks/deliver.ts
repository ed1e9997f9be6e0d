import { and, asc, eq, isNull, lte, or, sql, type Column, type SQL } from 'drizzle-orm';
import { DAY, HOUR, later, MINUTE, SECOND } from '#contracts/platform/time.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { postToDiscord } from './discord.ts';
import { judge, type Outcome } from './outcome.ts';
import { post, TIME_LIMIT, Unreachable, type Message } from './post.ts';
import { deliveries, webhooks, type DeliveryRow, type WebhookRow } from './schema.ts';
import { signatureHeaders } from './signature.ts';
import { switchOff } from './switch-off.ts';

/** Longer than the two requests that one attempt can take. */
const LEASE = 3 * TIME_LIMIT;
/** After the first failed attempt, the second, and so on. */
const RETRY_DELAYS = [10 * SECOND, MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 6 * HOUR, 12 * HOUR, DAY, DAY];

const isOver = (until: Column, now: Date): SQL | undefined => or(isNull(until), lte(until, now));

const isNotSuspended = sql`not exists (select from brands where brands.id = webhooks.brand_id and suspended_at is not null)`;

function signedMessage(webhook: WebhookRow, { payload, message_id }: DeliveryRow, now: Date): Message {
  const { url, secret, previous_secret, previous_secret_until } = webhook;
  const previous = previous_secret_until && previous_secret_until > now ? previous_secret : null;
  const secrets = [secret, previous].filter((each) => each !== null);
  const body = JSON.stringify(payload);
  return { url, body, headers: signatureHeaders(secrets, message_id, now, body) };
}

async function attempt(desk: Desk, webhook: WebhookRow, delivery: DeliveryRow): Promise<Outcome> {
  const { clock } = desk;
  try {
    const answer = await (webhook.kind === 'discord'
      ? postToDiscord(desk, webhook.url, delivery.payload)
      : post(clock, signedMessage(webhook, delivery, clock.now())));
    return judge(webhook.kind, answer, clock.now());
  } catch (error) {
    if (!(error instanceof Unreachable)) throw error;
    return { verdict: error.isFinal ? 'refused' : 'retry', problem: error.message };
  }
}

function nextStep(delivery: DeliveryRow, { verdict }: Outcome, now: Date): Partial<DeliveryRow> {
  if (verdict === 'wait') return {};
  const attempts = delivery.attempts + 1;
  if (verdict === 'delivered') return { attempts, state: 'delivered' };
  // Whoever sent a test is waiting to read how it went.
  const delay = verdict === 'retry' && delivery.event !== 'ping' && RETRY_DELAYS[delivery.attempts];
  return delay ? { attempts, due_at: later(now, delay) } : { attempts, state: 'failed' };
}

async function pause(
  { db, clock }: Desk,
  webhook: WebhookRow,
  asked: NonNullable<Outcome['pause']>,
): Promise<void> {
  const until = later(clock.now(), asked.ms).toISOString();
  await db
    .update(webhooks)
    .set({ paused_until: sql`greatest(${webhooks.paused_until}, ${until})` })
    .where(asked.isGlobal ? eq(webhooks.kind, 'discord') : eq(webhooks.id, webhook.id));
}

async function release({ db }: Desk, { id, leased_until }: WebhookRow): Promise<void> {
  const isOurs = and(eq(webhooks.id, id), eq(webhooks.leased_until, sql`${leased_until?.toISOString()}`));
  await db.update(webhooks).set({ leased_until: null }).where(isOurs);
}

async function record(tx: Tx, webhook: WebhookRow, delivery: DeliveryRow, outcome: Outcome): Promise<void> {
  // The webhook's row first, as every other writer locks it before its deliveries.
  await release(tx, webhook);
  const { status = null, problem = null } = outcome;
  await tx.db
    .update(deliveries)
    .set({ ...nextStep(delivery, outcome, tx.clock.now()), response_status: status, problem })
    .where(eq(deliveries.id, delivery.id));
  if (outcome.verdict !== 'gone') return;
  const unchanged = and(eq(webhooks.id, webhook.id), eq(webhooks.url, webhook.url));
  await switchOff(tx, unchanged, `Its receiver answered ${status}: the address no longer exists.`);
}

/** Makes one attempt at a webhook's next delivery, unless it is paused or another process is sending to it. */
export async function deliverNext(desk: Desk, webhookId: number): Promise<void> {
  const now = desk.clock.now();
  const isFree = and(
    eq(webhooks.enabled, true),
    isNotSuspended,
    isOver(webhooks.leased_until, now),
    isOver(webhooks.paused_until, now),
  );
  const [webhook] = await desk.db
    .update(webhooks)
    .set({ leased_until: later(now, LEASE) })
    .where(and(eq(webhooks.id, webhookId), isFree))
    .returning();
  if (!webhook) return;
  const [delivery] = await desk.db
    .select()
    .from(deliveries)
    .where(
      and(
        eq(deliveries.webhook_id, webhookId),
        sql`${deliveries.state} = 'pending'`,
        lte(deliveries.due_at, now),
      ),
    )
    .orderBy(asc(deliveries.due_at), asc(deliveries.id))
    .limit(1);
  if (!delivery) return release(desk, webhook);
  const outcome = await attempt(desk, webhook, delivery);
  if (outcome.pause) await pause(desk, webhook, outcome.pause);
  await transact(desk, (tx) => record(tx, webhook, delivery, outcome));
}

/** The webhooks that have something to send, each with the time from which it can, soonest first. */
export async function waitingWebhooks(
  { db }: Desk,
  limit: number,
): Promise<{ id: number; ready_ms: number }[]> {
  const { rows } = await db.execute<{ id: number; ready_ms: number }>(sql`
    select id, round(1000 * date_part('epoch', greatest(due_at, leased_until, paused_until))) as ready_ms
    from webhooks, lateral (
      select due_at from webhook_deliveries where webhook_id = webhooks.id and state = 'pending'
      order by due_at limit 1
    ) next
    where enabled and ${isNotSuspended} order by ready_ms limit ${limit}`);
  return rows;
}

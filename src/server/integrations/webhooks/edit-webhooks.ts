import { eq } from 'drizzle-orm';
import type { AuditChange } from '#contracts/brands/audit-log/actions.ts';
import { EVENT_LABELS, WEBHOOK_LIMITS } from '#contracts/integrations/webhooks/events.ts';
import type { NewWebhook, WebhookChanges } from '#contracts/integrations/webhooks/routes.ts';
import { DAY, later } from '#contracts/platform/time.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import type { ActingMember } from '#server/brands/brand/change-brand.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict } from '#server/platform/refusal.ts';
import { keyOf, noteWithdrawal } from '#server/platform/withdrawals/note.ts';
import { acceptAddress } from './addresses.ts';
import { requireWebhook } from './queries.ts';
import { webhooks, type WebhookRow } from './schema.ts';
import { newSecret } from './signature.ts';
import { dropQueueOf } from './switch-off.ts';

// Each of these runs under the brand's lock.

/** Returns the new webhook's id. */
export async function createWebhook(tx: Tx, actor: ActingMember, input: NewWebhook): Promise<number> {
  const url = acceptAddress(input.kind, input.url);
  const brand_id = actor.brand.id;
  if ((await tx.db.$count(webhooks, eq(webhooks.brand_id, brand_id))) >= WEBHOOK_LIMITS.perBrand) {
    throw conflict(
      `A brand can have ${WEBHOOK_LIMITS.perBrand} webhooks. Delete one first.`,
      'too_many_webhooks',
    );
  }
  const secret = input.kind === 'signed' ? newSecret() : null;
  const values = { ...input, brand_id, url, secret, enabled: true, addressed_by: actor.user.id };
  const { id } = theRow(
    await tx.db
      .insert(webhooks)
      .values({ ...values, created_at: tx.clock.now() })
      .returning(),
  );

  await recordAudit(tx, actor, 'integrations.webhook_created', { name: input.name, host: new URL(url).host });
  return id;
}

function differences(before: WebhookRow, after: WebhookRow): AuditChange[] {
  const compare = (field: string, read: (row: WebhookRow) => string, show = read): AuditChange[] =>
    read(before) === read(after) ? [] : [{ field, from: show(before), to: show(after) }];
  return [
    ...compare('Name', ({ name }) => name),
    ...compare(
      'Address',
      ({ url }) => url,
      ({ url }) => `${new URL(url).host}/…`,
    ),
    ...compare('Events', ({ events }) => events.map((event) => EVENT_LABELS[event]).join(', ')),
    ...compare('Sending', ({ enabled }) => (enabled ? 'On' : 'Off')),
  ];
}

export async function changeWebhook(
  tx: Tx,
  actor: ActingMember,
  id: number,
  changes: WebhookChanges,
): Promise<WebhookRow> {
  const before = await requireWebhook(tx, actor.brand.id, id);
  const address = changes.url && {
    url: acceptAddress(before.kind, changes.url),
    addressed_by: actor.user.id,
  };
  const set = { ...changes, ...address, off_reason: changes.enabled ? null : undefined };
  const after = theRow(await tx.db.update(webhooks).set(set).where(eq(webhooks.id, id)).returning());
  if (!after.enabled) await dropQueueOf(tx, id);
  if (!after.enabled || after.url !== before.url) await noteWithdrawal(tx, 'webhook', keyOf(before));
  const changed = differences(before, after);
  if (changed.length > 0) {
    await recordAudit(tx, actor, 'integrations.webhook_changed', { name: after.name, changes: changed });
  }
  return after;
}

export async function regenerateSecret(tx: Tx, actor: ActingMember, id: number): Promise<string> {
  const webhook = await requireWebhook(tx, actor.brand.id, id);
  const { kind, name, secret: previous_secret } = webhook;
  if (kind === 'discord') throw conflict('A Discord alert is not signed, so it has no secret.');
  const secret = newSecret();
  await tx.db
    .update(webhooks)
    .set({ secret, previous_secret, previous_secret_until: later(tx.clock.now(), DAY) })
    .where(eq(webhooks.id, id));
  await noteWithdrawal(tx, 'webhook', keyOf(webhook));
  await recordAudit(tx, actor, 'integrations.webhook_secret_regenerated', { name });
  return secret;
}

export async function deleteWebhook(tx: Tx, actor: ActingMember, id: number): Promise<void> {
  const webhook = await requireWebhook(tx, actor.brand.id, id);
  const { name } = webhook;
  await tx.db.delete(webhooks).where(eq(webhooks.id, id));
  await noteWithdrawal(tx, 'webhook', keyOf(webhook));
  await recordAudit(tx, actor, 'integrations.webhook_deleted', { name });
}

import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { integer } from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { hasOverlongCharacter } from '#contracts/platform/text.ts';
import { HOUR } from '#contracts/platform/time.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { isPaired } from '#server/grid/devices/queries.ts';
import { devices, type DeviceRow } from '#server/grid/devices/schema.ts';
import { queueIm } from '#server/grid/outbox/outbox.ts';
import { nameField, uuidField } from '#server/grid/protocol/lines.ts';
import { isBanned } from '#server/identity/auth/bans.ts';
import { spend } from '#server/platform/allowances/allowances.ts';
import { inSavepoint, type Tx } from '#server/platform/desk/desk.ts';
import { phrase, say, type Phrase } from '#server/platform/languages/say.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { languageOf } from '../customers/language.ts';
import { createCustomerLink } from '../customers/links.ts';
import { ensureCustomer } from '../customers/queries.ts';
import { noteVouched, passForIm } from '../customers/strangers.ts';
import type { ActingCustomer } from '../tickets/actors.ts';
import { heardMessages } from './schema.ts';
import { latestOpenTicket, takeMessage } from './take-message.ts';

/** A run of accents too long to handle is broken up, as the message cannot be sent back. */
const typed = z.string().transform((text) => {
  const bounded = text.slice(0, 2 * LIMITS.notecardBytes).toWellFormed();
  return (hasOverlongCharacter(bounded) ? bounded.replace(/\S{20}/gu, '$& ') : bounded).trim();
});

/** An avatar repeats a message until it is taken, so refusing an odd name from the grid would hold up all the rest. */
export const heardLine = z.tuple([
  uuidField,
  integer(0, Number.MAX_SAFE_INTEGER),
  z.enum(['im', 'notecard', 'unreadable', 'picture']),
  uuidField,
  nameField.catch('Unknown'),
  typed,
  typed,
]);

type Answer = 'elsewhere' | 'picture' | 'unreadable' | 'refused';

async function answer(
  tx: Tx,
  { brand, customer }: ActingCustomer,
  words: Phrase,
  ticketId?: number,
): Promise<void> {
  const pass = await passForIm(tx, brand, customer, { byAvatar: true });
  if (!pass) return;
  const link = await createCustomerLink(tx, customer, 'store_avatar', ticketId);
  const text = `${brand.name}: ${words(languageOf(customer))}`;
  const mergeKey = ticketId === undefined ? undefined : `ticket:${ticketId}`;
  await queueIm(tx, {
    ...pass,
    brandId: brand.id,
    to: customer.avatar_uuid,
    text,
    link,
    mergeKey,
    byAvatar: `${text}\n${link}`,
  });
}

/** Says why something was not taken, even to a customer who has stopped IMs. Once an hour, so that no bot can be drawn into a talk. */
async function turnAway(tx: Tx, actor: ActingCustomer, reason: Answer, words: Phrase): Promise<void> {
  const { allowed } = await spend(tx, {
    key: `avatar-answer:${actor.customer.id}:${reason}`,
    max: 1,
    windowMs: HOUR,
  });
  if (allowed)
    await answer(tx, actor, words, reason === 'picture' ? await latestOpenTicket(tx, actor) : undefined);
}

/** Nothing checks which account a program says that it runs, so this is no ground for dropping a message unanswered. */
async function isSaidToBeStoreAvatar({ db }: Tx, uuid: string): Promise<boolean> {
  return (
    (await db.$count(
      devices,
      and(eq(devices.kind, 'store_avatar'), eq(devices.owner_uuid, uuid), isPaired),
    )) > 0
  );
}

async function isNew({ db, clock }: Tx, { owner_uuid }: DeviceRow, id: string): Promise<boolean> {
  const row = { account_uuid: owner_uuid, id, heard_at: clock.now() };
  return (await db.insert(heardMessages).values(row).onConflictDoNothing().returning()).length > 0;
}

/** Acts, once, on what someone sent to the store's avatar. */
export async function hear(
  tx: Tx,
  brand: BrandRow,
  avatar: DeviceRow,
  [id, typed_at, kind, uuid, name, title, text]: z.output<typeof heardLine>,
): Promise<void> {
  if (!(await isNew(tx, avatar, id)) || (kind === 'im' && !text) || uuid === avatar.owner_uuid) return;
  if (await isBanned(tx, uuid)) return;
  const known = await ensureCustomer(tx, brand.id, { uuid, name });
  await noteVouched(tx, known);
  const actor = { brand, customer: { ...known, vouched_at: known.vouched_at ?? tx.clock.now() } };
  if (actor.customer.blocked_at) return;
  if (kind === 'picture') return turnAway(tx, actor, kind, phrase('im.attachPicture'));
  // Avatars know each other's IMs by a mark. A notecard has none, and two stores' rules could trade them for ever.
  const mayBeAutomatic = kind !== 'im' && (await isSaidToBeStoreAvatar(tx, uuid));
  if (!brand.im_tickets_enabled || mayBeAutomatic)
    return turnAway(tx, actor, 'elsewhere', phrase('im.writeElsewhere'));
  if (kind === 'unreadable') return turnAway(tx, actor, kind, phrase('im.unreadableNotecard'));

  const written = { kind, title: title.replace(/\s+/g, ' '), text: text || title || '…', typed_at };
  try {
    const ticketId = await inSavepoint(tx, (attempt) => takeMessage(attempt, actor, written));
    if (ticketId && !actor.customer.ims_stopped)
      await answer(tx, actor, phrase('im.received', { id: ticketId }), ticketId);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await turnAway(
      tx,
      actor,
      'refused',
      (locale) => `${say(locale, 'im.notTaken')} ${error.inLanguage(locale)}`,
    );
  }
}

import { asc, inArray } from 'drizzle-orm';
import type { TemplateType } from '#contracts/brands/templates/placeholders.ts';
import type { Wire } from '#contracts/index.ts';
import { plural } from '#contracts/platform/text.ts';
import { isHeard, isKioskOf } from '#server/grid/devices/queries.ts';
import { devices } from '#server/grid/devices/schema.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { conflict } from '#server/platform/refusal.ts';
import { isTemplateType } from '../notecards/queries.ts';
import { kioskNotecards, type CardRow, type CardState } from '../notecards/schema.ts';
import { MAX_CARDS } from '../notecards/uploads.ts';
import { saveTemplate } from './save-template.ts';

type Retrieval = Wire<'POST /brands/:brandId/inworld-notifications/retrieve-notecards', 'response'>;

/** Why a notecard in each state gave no text. */
const PROBLEMS: Record<CardState, string> = {
  misnamed: 'Its name is not a template type. Rename it to one, such as new_reply or status_change.',
  restricted: 'It needs copy, modify and transfer permission before the kiosk can read or give it.',
  unsaved: 'It has never been saved. Open it, write something and save it.',
  reading: 'The kiosk is still reading it. Try again in a moment.',
  unreadable: 'The kiosk could not read it. Open it and save it again.',
  too_long: 'Its text is too long to import. The kiosk still gives it.',
  read: 'It is empty, or has a landmark or another item in it, which a script cannot read. The kiosk still gives it.',
};

async function cardsOf(tx: Tx, brandId: number): Promise<CardRow[]> {
  const kiosks = await tx.db.select().from(devices).where(isKioskOf(brandId));
  const online = kiosks.filter((kiosk) => isHeard(tx, kiosk)).map(({ id }) => id);
  if (online.length === 0) {
    const why = kiosks.length > 0 ? 'None of your kiosks is answering' : 'Your brand has no kiosk yet';
    throw conflict(`${why}. Notecards are read from a kiosk that is rezzed and running.`, 'no_kiosk');
  }
  return tx.db
    .select()
    .from(kioskNotecards)
    .where(inArray(kioskNotecards.device_id, online))
    .orderBy(asc(kioskNotecards.listed_at), asc(kioskNotecards.name));
}

/** Imports what the kiosks have sent. Where two hold a notecard of one name, the one changed last counts. */
export async function retrieveNotecards(tx: Tx, brandId: number): Promise<Retrieval> {
  const cards = await cardsOf(tx, brandId);
  const retrieved: TemplateType[] = [];
  const errors: Retrieval['errors'] = [];
  for (const { name, state, text } of new Map(cards.map((card) => [card.name, card])).values()) {
    if (isTemplateType(name) && state === 'read' && text.trim() !== '') {
      await saveTemplate(tx, brandId, { template_type: name, notecard_template: text });
      retrieved.push(name);
    } else {
      errors.push({ notecard_name: name, message: PROBLEMS[state] });
    }
  }
  const isFull = ({ device_id }: CardRow): boolean =>
    cards.filter((card) => card.device_id === device_id).length === MAX_CARDS;
  const limit = cards.some(isFull) ? ` A kiosk looks at its first ${MAX_CARDS} only.` : '';
  const message =
    cards.length === 0
      ? 'There are no notecards in your kiosks.'
      : `Retrieved ${plural(retrieved.length, 'notecard')}.${limit}`;
  return { success: true, message, retrieved, errors };
}

import { and, asc, eq, inArray } from 'drizzle-orm';
import { z } from 'zod';
import { NULL_KEY } from '#contracts/grid/avatars/names.ts';
import { integer } from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { byteLength } from '#contracts/platform/text.ts';
import type { DeviceRow } from '#server/grid/devices/schema.ts';
import {
  flagField,
  nameField,
  readLine,
  readLines,
  uuidField,
  type Line,
} from '#server/grid/protocol/lines.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { invalid } from '#server/platform/refusal.ts';
import { isTemplateType } from './queries.ts';
import { kioskNotecards, type CardState } from './schema.ts';

/** As in the kiosk's script. */
export const MAX_CARDS = 20;

const cardLine = z.tuple([z.string().max(255), uuidField, flagField]);
const pieceLine = z.tuple([nameField, uuidField, integer(0), z.enum(['more', 'end', 'failed'])], z.string());
const AFTER_PIECE = { more: 'reading', end: 'read', failed: 'unreadable' } as const;

function firstState(name: string, asset: string, isFullPerm: boolean): CardState {
  if (!isTemplateType(name)) return 'misnamed';
  if (!isFullPerm) return 'restricted';
  return asset === NULL_KEY ? 'unsaved' : 'reading';
}

/** Brings the record of a kiosk's notecards in line with its report. An unchanged one is not read again. */
export async function takeCardList({ db, clock }: Tx, kiosk: DeviceRow, lines: string[][]): Promise<void> {
  const listed = readLines(lines, 'card', cardLine).map(([name, asset, isFullPerm]) => ({
    name,
    asset,
    state: firstState(name, asset, isFullPerm),
  }));
  if (listed.length > MAX_CARDS) throw invalid(`A report can list ${MAX_CARDS} notecards at most.`);
  const inKiosk = eq(kioskNotecards.device_id, kiosk.id);
  const { name, asset, state } = kioskNotecards;
  const known = await db.select({ name, asset, state }).from(kioskNotecards).where(inKiosk);
  const isIn = (cards: typeof listed, card: (typeof listed)[number]): boolean =>
    cards.some(
      (other) =>
        other.name === card.name &&
        other.asset === card.asset &&
        (card.asset !== NULL_KEY || other.state === card.state),
    );

  const gone = known.filter((card) => !isIn(listed, card)).map((card) => card.name);
  if (gone.length > 0) await db.delete(kioskNotecards).where(and(inKiosk, inArray(name, gone)));
  const added = listed.filter((card) => !isIn(known, card));
  if (added.length === 0) return;
  await db
    .insert(kioskNotecards)
    .values(added.map((card) => ({ ...card, device_id: kiosk.id, listed_at: clock.now() })))
    .onConflictDoNothing();
}

/** Adds to a notecard's text. A piece that is not the one awaited is ignored. */
export async function takePiece({ db }: Tx, kiosk: DeviceRow, lines: string[][]): Promise<void> {
  const [name, asset, firstLine, ending, ...piece] = readLine(lines, 'piece', pieceLine);
  const thisCard = and(eq(kioskNotecards.device_id, kiosk.id), eq(kioskNotecards.name, name));
  const [card] = await db.select().from(kioskNotecards).where(thisCard);
  if (card?.state !== 'reading' || card.asset !== asset || card.lines_read !== firstLine) return;
  const text = (firstLine === 0 ? piece : [card.text, ...piece]).join('\n');
  await db
    .update(kioskNotecards)
    .set(
      byteLength(text) > LIMITS.notecardBytes
        ? { state: 'too_long', text: '' }
        : { state: AFTER_PIECE[ending], text, lines_read: firstLine + piece.length },
    )
    .where(thisCard);
}

/** The order to read on, unless every notecard has been read. */
export async function nextPiece({ db }: Tx, kiosk: DeviceRow): Promise<Line[]> {
  const cards = await db
    .select({ name: kioskNotecards.name, asset: kioskNotecards.asset, from: kioskNotecards.lines_read })
    .from(kioskNotecards)
    .where(and(eq(kioskNotecards.device_id, kiosk.id), eq(kioskNotecards.state, 'reading')))
    .orderBy(asc(kioskNotecards.name))
    .limit(1);
  return cards.map(({ name, asset, from }) => ['read', name, asset, from]);
}

import { and, asc, desc, eq, gt, gte, inArray, isNull, not } from 'drizzle-orm';
import { lockBrand } from '#server/brands/brand/change-brand.ts';
import { deleteFaq } from '#server/content/faqs/edit-faqs.ts';
import { deleteArticle } from '#server/content/knowledge-base/edit-articles.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { discardFiles } from '#server/platform/files/store.ts';
import { dropUnusedStandIns } from '#server/support/customers/past-customers.ts';
import { removePastRatings } from '#server/support/ratings/past-ratings.ts';
import { replies } from '#server/support/replies/schema.ts';
import { deleteSavedReply } from '#server/support/saved-replies/queries.ts';
import { savedReplies } from '#server/support/saved-replies/schema.ts';
import { brandTags } from '#server/support/tags/schema.ts';
import { stopSuggesting } from '#server/support/tags/tags.ts';
import { removePastTickets } from '#server/support/tickets/past-tickets.ts';
import { isTagOnTicket, lockTickets } from '#server/support/tickets/queries.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { removeMarks, removeMarksOfKind } from '../history-entries/marks.ts';
import { importMarks, type MarkRow, type RecordKind, type SettingKind } from '../history-entries/schema.ts';
import { endUndoing } from '../imports/life-cycle.ts';
import type { ImportRow } from '../imports/schema.ts';
import { countRemoved, stepSizeOn } from '../imports/steps.ts';
import { digestOfRecord, isContent } from './records.ts';
import { undoSetting } from './replaced.ts';
import { actorOf } from './save-step.ts';
import { SETTINGS } from './settings.ts';

const STEP = { embedded: 10, server: 100 };

/** Returns the marks whose records are now gone by its doing, and so can be imported again. */
type Remove = (tx: Tx, file: ImportRow, marks: MarkRow[]) => Promise<MarkRow[]>;

const idsOf = (marks: MarkRow[]): number[] => marks.flatMap(({ record_id }) => record_id ?? []);

const removeTickets: Remove = async (tx, file, marks) => {
  const locked = await lockTickets(tx, inArray(tickets.id, idsOf(marks)));
  // Read under the tickets' locks, which anyone who works on one holds.
  const workedOn = await tx.db
    .select({ id: importMarks.record_id })
    .from(importMarks)
    .where(
      and(
        inArray(importMarks.record_id, idsOf(marks)),
        eq(importMarks.kind, 'ticket'),
        importMarks.is_worked_on,
      ),
    );
  const followed = await tx.db
    .select({ id: tickets.follows_id })
    .from(tickets)
    .where(and(inArray(tickets.follows_id, idsOf(marks)), isNull(tickets.old_number)));
  const doomed = locked
    .map(({ ticket }) => ticket)
    .filter(({ id }) => ![...workedOn, ...followed].some((kept) => kept.id === id));
  const ids = doomed.map(({ id }) => id);
  const threads = await tx.db
    .select({ files: replies.files })
    .from(replies)
    .where(inArray(replies.ticket_id, ids));
  await discardFiles(
    tx,
    [...doomed, ...threads].flatMap(({ files }) => files),
  );
  await removePastTickets(tx, ids);
  await dropUnusedStandIns(
    tx,
    doomed.map(({ customer_id }) => customer_id),
  );
  await countRemoved(tx, file, ids.length);
  return marks.filter(({ record_id }) => ids.includes(record_id ?? 0));
};

const removeContent: Remove = async (tx, file, marks) => {
  const { id: brand_id } = await lockBrand(tx, file.brand_id);
  const removed: MarkRow[] = [];
  for (const mark of marks) {
    const { kind, record_id: id, digest } = mark;
    if (!id || !isContent(kind) || (await digestOfRecord(tx, kind, id)) !== digest) continue;
    if (kind === 'faq') await deleteFaq(tx, brand_id, id);
    else if (kind === 'article') await deleteArticle(tx, brand_id, id);
    else
      await deleteSavedReply(
        tx,
        theRow(await tx.db.select().from(savedReplies).where(eq(savedReplies.id, id))),
        id,
      );
    removed.push(mark);
  }
  await countRemoved(tx, file, removed.length);
  return removed;
};

const removeRatings: Remove = async (tx, _file, marks) => {
  const ids = await removePastRatings(tx, idsOf(marks));
  return marks.filter(({ record_id }) => ids.includes(record_id ?? 0));
};

/** Ratings follow their tickets, so they come after them. */
const REMOVERS: [RecordKind, Remove][] = [
  ['ticket', removeTickets],
  ['link', (_tx, _file, marks) => Promise.resolve(marks)],
  ['rating', removeRatings],
  ['faq', removeContent],
  ['article', removeContent],
  ['saved_reply', removeContent],
];

/** Latest first, as one setting may name another, or have taken its place in a list. */
async function* undoSettings(desk: Desk, file: ImportRow): AsyncGenerator<void> {
  for (const kind of Object.keys(SETTINGS) as SettingKind[]) {
    const marks = await desk.db
      .select()
      .from(importMarks)
      .where(and(eq(importMarks.import_id, file.id), eq(importMarks.kind, kind)))
      .orderBy(desc(importMarks.record_id));
    for (const mark of marks)
      yield await transact(desk, async (tx) => {
        if (await undoSetting(tx, await actorOf(tx, file), mark))
          await removeMarks(tx, file.brand_id, [mark.mark]);
      });
  }
}

async function forgetImportedTags(tx: Tx, { id, brand_id, created_at }: ImportRow): Promise<void> {
  await stopSuggesting(tx, brand_id, and(gte(brandTags.used_at, created_at), not(isTagOnTicket)));
  await removeMarksOfKind(tx, id, 'tag');
}

/** Takes out what an import added, but for what has been worked on since. It pauses after each step, and can be run again. */
export async function* undoImport(desk: Desk, file: ImportRow): AsyncGenerator<void> {
  const { import_id, kind, record_id } = importMarks;
  for (const [removed, remove] of REMOVERS) {
    let marks: MarkRow[] = [];
    do {
      marks = await desk.db
        .select()
        .from(importMarks)
        .where(and(eq(import_id, file.id), eq(kind, removed), gt(record_id, marks.at(-1)?.record_id ?? 0)))
        .orderBy(asc(record_id))
        .limit(stepSizeOn(desk, STEP));
      const step = marks;
      if (step.length > 0)
        yield await transact(desk, async (tx) =>
          removeMarks(
            tx,
            file.brand_id,
            (await remove(tx, file, step)).map(({ mark }) => mark),
          ),
        );
    } while (marks.length > 0);
  }
  yield* undoSettings(desk, file);
  await transact(desk, (tx) => forgetImportedTags(tx, file));
  await endUndoing(desk, file);
}

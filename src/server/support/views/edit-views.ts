import { eq } from 'drizzle-orm';
import { QUEUE_LIMITS } from '#contracts/support/tickets/rules.ts';
import type { ViewFields, ViewRecord } from '#contracts/support/views/routes.ts';
import { requireManager } from '#server/brands/brand/policy.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { applyEdit, type Edit } from '#server/platform/edits.ts';
import { conflict, notFound, Refusal } from '#server/platform/refusal.ts';
import type { Staff } from '../tickets/actors.ts';
import { viewRecord, viewsOf } from './queries.ts';
import { views, type ViewRow } from './schema.ts';

function requireEditable(staff: Staff, all: ViewRow[], id: number): ViewRow {
  const view = all.find((other) => other.id === id);
  if (!view) throw notFound('View not found');
  if (view.user_id === null) requireManager(staff, "change the team's views");
  return view;
}

/** Adds a view, or with an `id` replaces one. Call it under the brand's lock. */
export async function putView(
  tx: Tx,
  staff: Staff,
  edit: ViewFields & Edit,
  id?: number,
): Promise<ViewRecord> {
  const all = await viewsOf(tx, staff);
  const { name, filters, shared } =
    id === undefined ? edit : applyEdit<ViewFields>(viewRecord(staff, requireEditable(staff, all, id)), edit);
  if (shared) requireManager(staff, 'share a view with the team');
  const fields = { name, filters, brand_id: staff.brand.id, user_id: shared ? null : staff.user.id };
  const others = all.filter((other) => other.id !== id && other.user_id === fields.user_id);
  if (others.length >= QUEUE_LIMITS.views)
    throw conflict(`${shared ? 'The team' : 'You'} can have at most ${QUEUE_LIMITS.views} views.`);
  if (others.some((other) => other.name.toLowerCase() === name.toLowerCase()))
    throw new Refusal(409, 'name_taken', 'Another view has this name.', { field: 'name' });
  const saved =
    id === undefined
      ? await tx.db.insert(views).values(fields).returning()
      : await tx.db.update(views).set(fields).where(eq(views.id, id)).returning();
  return viewRecord(staff, theRow(saved));
}

export async function deleteView(tx: Tx, staff: Staff, id: number): Promise<void> {
  requireEditable(staff, await viewsOf(tx, staff), id);
  await tx.db.delete(views).where(eq(views.id, id));
}

import { eq } from 'drizzle-orm';
import { DEFAULT_TEMPLATES } from '#contracts/brands/templates/placeholders.ts';
import type { TemplateInput } from '#contracts/brands/templates/routes.ts';
import type { Versions } from '#contracts/platform/versions.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { templates } from './schema.ts';

/** Undefined leaves a part as it is, and null clears it. */
function ownWording(text: string | null | undefined, standard?: string): string | null | undefined {
  if (text === undefined) return undefined;
  return text?.trim() && text !== standard ? text : null;
}

export async function saveTemplate(
  { db, clock }: Tx,
  brandId: number,
  { template_type, im_template, notecard_template }: TemplateInput,
): Promise<typeof templates.$inferSelect> {
  const set = {
    im_template: ownWording(im_template, DEFAULT_TEMPLATES[template_type]),
    notecard_template: ownWording(notecard_template),
    updated_at: clock.now(),
  };
  return theRow(
    await db
      .insert(templates)
      .values({ brand_id: brandId, template_type, created_at: clock.now(), ...set })
      .onConflictDoUpdate({ target: [templates.brand_id, templates.template_type], set })
      .returning(),
  );
}

export async function saveTemplateVersions({ db }: Tx, id: number, versions: Versions): Promise<void> {
  await db.update(templates).set({ versions }).where(eq(templates.id, id));
}

export async function deleteTemplate({ db }: Tx, id: number): Promise<void> {
  await db.delete(templates).where(eq(templates.id, id));
}

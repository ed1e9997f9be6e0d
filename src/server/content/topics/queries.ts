import { and, asc, eq } from 'drizzle-orm';
import type { PortalTopic, StaffTopic } from '#contracts/content/topics/routes.ts';
import { fieldText } from '#contracts/content/topics/rules.ts';
import type { Locale } from '#contracts/platform/languages.ts';
import { versionFor } from '#contracts/platform/versions.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { phrase, say } from '#server/platform/languages/say.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { topics, type TopicRow } from './schema.ts';

/** Removed ones too. */
export function topicsOf({ db }: Desk, brandId: number): Promise<TopicRow[]> {
  return db.select().from(topics).where(eq(topics.brand_id, brandId)).orderBy(asc(topics.position));
}

export async function requireTopic(
  { db }: Desk,
  brandId: number,
  topicId: number,
  { orRemoved = false } = {},
): Promise<TopicRow> {
  const [topic] = await db
    .select()
    .from(topics)
    .where(and(eq(topics.brand_id, brandId), eq(topics.id, topicId)));
  if (topic && (orRemoved || !topic.is_removed)) return topic;
  throw new Refusal(404, 'not_found', phrase('refusal.noTopic'), { field: 'topic_id' });
}

export function presetWording(
  { preset }: Pick<TopicRow, 'preset'>,
  locale: Locale = 'en',
): { name: string; hint: string } {
  return preset
    ? { name: say(locale, `topic.${preset}`), hint: say(locale, `topic.${preset}.hint`) }
    : { name: '', hint: '' };
}

/** Each text is the brand's version in that language, else its own, else ours. */
export function portalTopic(row: TopicRow, locale?: Locale): PortalTopic {
  const version = versionFor(row.versions, locale) ?? {};
  const ours = presetWording(row, locale);
  return {
    id: row.id,
    preset: row.preset,
    name: version.name ?? row.name ?? ours.name,
    hint: version.hint ?? row.hint ?? ours.hint,
    fields: row.fields.map(({ id, label, hint, required }) => ({
      id,
      label: version[fieldText(id, 'label')] ?? label,
      hint: version[fieldText(id, 'hint')] ?? hint,
      required,
    })),
  };
}

export const staffTopic = (row: TopicRow): StaffTopic => ({ ...row, ...portalTopic(row) });

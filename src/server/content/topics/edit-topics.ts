import { randomBytes } from 'node:crypto';
import { and, eq, not, sql } from 'drizzle-orm';
import type { TopicInput } from '#contracts/content/topics/routes.ts';
import { fieldText, TOPIC_LIMITS, TOPIC_PRESETS } from '#contracts/content/topics/rules.ts';
import type { Language } from '#contracts/platform/languages.ts';
import type { Versions } from '#contracts/platform/versions.ts';
import type { BrandEvent } from '#server/brands/brand/events.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { applyEdit, type Edit } from '#server/platform/edits.ts';
import { conflict, invalid, Refusal } from '#server/platform/refusal.ts';
import { withVersion } from '#server/platform/versions.ts';
import { lastPosition, type OrderedList } from '../ordering/ordering.ts';
import { portalTopic, presetWording, requireTopic, topicsOf } from './queries.ts';
import { topics, type TopicRow } from './schema.ts';

export const topicList = (brandId: number): OrderedList => ({
  table: topics,
  rows: sql`${and(eq(topics.brand_id, brandId), not(topics.is_removed))}`,
});

export async function createDefaultTopics({ db }: Tx, { type, brand }: BrandEvent): Promise<void> {
  if (type !== 'created') return;
  await db
    .insert(topics)
    .values(TOPIC_PRESETS.map((preset, at) => ({ brand_id: brand.id, preset, position: at + 1 })));
}

/** Adds a topic, or with an `id` replaces one. Call it under the brand's lock. */
export async function putTopic(
  tx: Tx,
  brand_id: number,
  edit: TopicInput & Edit,
  id?: number,
): Promise<TopicRow> {
  const former = id === undefined ? undefined : await requireTopic(tx, brand_id, id);
  const wanted = former ? applyEdit<TopicInput>(portalTopic(former), edit) : edit;
  const others = (await topicsOf(tx, brand_id)).filter((other) => other.id !== id && !other.is_removed);
  if (others.length >= TOPIC_LIMITS.topics)
    throw conflict(`A brand can have at most ${TOPIC_LIMITS.topics} topics.`);
  if (others.some((other) => portalTopic(other).name.toLowerCase() === wanted.name.toLowerCase()))
    throw new Refusal(409, 'name_taken', 'Another topic has this name.', { field: 'name' });

  const fields = wanted.fields.map((field) => ({
    ...field,
    id: field.id ?? `f${randomBytes(4).toString('hex')}`,
  }));
  if (new Set(fields.map((field) => field.id)).size < fields.length)
    throw invalid('Two fields have the same id.', 'fields');
  const ours = former?.preset ? presetWording(former) : undefined;
  const values = {
    name: wanted.name === ours?.name ? null : wanted.name,
    hint: wanted.hint === ours?.hint ? null : wanted.hint,
    fields,
  };
  return theRow(
    former
      ? await tx.db.update(topics).set(values).where(eq(topics.id, former.id)).returning()
      : await tx.db
          .insert(topics)
          .values({ ...values, brand_id, position: lastPosition(topicList(brand_id)) })
          .returning(),
  );
}

export async function saveTopicVersion(
  tx: Tx,
  { brandId, topicId, language }: { brandId: number; topicId: number; language: Language },
  given: Record<string, unknown> & Edit,
): Promise<Versions> {
  const former = await requireTopic(tx, brandId, topicId);
  const names = [
    'name',
    'hint',
    ...former.fields.flatMap(({ id }) => [fieldText(id, 'label'), fieldText(id, 'hint')]),
  ];
  const texts = names.map((name): [string, string] => [
    name,
    typeof given[name] === 'string' ? given[name] : '',
  ]);
  const versions = withVersion(former.versions, language, Object.fromEntries(texts), given);
  await tx.db.update(topics).set({ versions }).where(eq(topics.id, topicId));
  return versions;
}

export async function removeTopic(tx: Tx, brandId: number, topicId: number): Promise<void> {
  await requireTopic(tx, brandId, topicId);
  await tx.db.update(topics).set({ is_removed: true }).where(eq(topics.id, topicId));
}

/** For an undo. It is refused as an edit would be, if its name or the last place has been taken since. */
export async function putBackTopic(tx: Tx, { id, ...former }: TopicRow): Promise<void> {
  await tx.db.update(topics).set(former).where(eq(topics.id, id));
  await putTopic(tx, former.brand_id, portalTopic({ id, ...former }), id);
}

/** For one that nothing names. Any other is only marked as removed. */
export async function deleteTopic({ db }: Tx, id: number): Promise<void> {
  await db.delete(topics).where(eq(topics.id, id));
}

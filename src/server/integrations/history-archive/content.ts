import { z } from 'zod';
import { TOPIC_PRESETS } from '#contracts/content/topics/rules.ts';
import { contracts } from '#contracts/index.ts';
import { FIELDS } from '#contracts/integrations/rules/fields.ts';
import { teamOf } from '#server/brands/brand/queries.ts';
import { createCategory, updateCategory } from '#server/content/knowledge-base/edit-categories.ts';
import { categoriesOf, categoryList } from '#server/content/knowledge-base/queries.ts';
import { moveToEnd } from '#server/content/ordering/ordering.ts';
import { putTopic, removeTopic, saveTopicVersion, topicList } from '#server/content/topics/edit-topics.ts';
import { portalTopic, presetWording, topicsOf } from '#server/content/topics/queries.ts';
import { invalid } from '#server/platform/refusal.ts';
import { putView } from '#server/support/views/edit-views.ts';
import { checked, checkedVersions } from '../history-entries/checked.ts';
import { recordOfMark } from '../history-entries/marks.ts';
import { pastArticle, pastFaq, pastSavedReply } from '../history-entries/past-content.ts';
import { addRule, changeRule, rulesOf } from '../rules/edit-rules.ts';
import { withImages } from './images.ts';
import type { Archive } from './open-archive.ts';
import type { ReadChange } from './settings.ts';

const topicHere = async ({ desk, brandId, mark }: Archive, id: unknown): Promise<number | null> =>
  id ? recordOfMark(desk, brandId, mark('topics', Number(id))) : null;

const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** Every brand starts with the preset topics, so those are changed, and not added. */
export const topic: ReadChange = (_archive, row) => {
  const { preset } = checked(z.object({ preset: z.enum(TOPIC_PRESETS).nullable() }), row);
  const ours = presetWording({ preset });
  const fields = checked(contracts['POST /brands/:brandId/topics'].body, {
    ...row,
    name: row.name ?? ours.name,
    hint: row.hint ?? ours.hint,
  });
  const versions = checkedVersions(
    contracts['PUT /brands/:brandId/topics/:topicId/versions/:language'].body,
    row.versions,
  );
  return async (tx, { brand: { id: brandId } }, taken) => {
    const like = (await topicsOf(tx, brandId)).find(
      (own) =>
        !own.is_removed &&
        !taken.includes(own.id) &&
        (preset ? own.preset === preset : sameName(portalTopic(own).name, fields.name)),
    );
    const { id: topicId } = await putTopic(tx, brandId, fields, like?.id);
    for (const [language, texts] of versions)
      await saveTopicVersion(tx, { brandId, topicId, language }, texts);
    await (row.is_removed === true
      ? removeTopic(tx, brandId, topicId)
      : moveToEnd(tx, topicList(brandId), topicId));
    return topicId;
  };
};

export const category: ReadChange = (_archive, row) => {
  const fields = checked(contracts['POST /brands/:brandId/knowledge-base/categories'].body, row);
  return async (tx, { brand }) => {
    const like = (await categoriesOf(tx, brand.id)).find(({ name }) => sameName(name, fields.name));
    const { id } = await (like
      ? updateCategory(tx, brand.id, like.id, fields)
      : createCategory(tx, brand.id, fields));
    await moveToEnd(tx, categoryList(brand.id), id);
    return id;
  };
};

export const faq: ReadChange = async (archive, row, warn) =>
  pastFaq(archive.desk, archive.brandId, {
    ...(await withImages(archive, row, 'faq', warn)),
    topic_id: await topicHere(archive, row.topic_id),
  });

/** Products come with sales, which stay behind. */
export const article: ReadChange = async (archive, row, warn) => {
  const { desk, brandId, mark } = archive;
  const categoryId = await recordOfMark(desk, brandId, mark('article_categories', row.category_id));
  const own = (await categoriesOf(desk, brandId)).find(({ id }) => id === categoryId);
  return pastArticle(desk, brandId, {
    ...(await withImages(archive, row, 'article', warn)),
    // What its category may have hidden must not come into use.
    ...(own ? { category: own.name } : { category: 'General', is_active: false }),
    topic_id: await topicHere(archive, row.topic_id),
    product_id: null,
  });
};

function ownerOf({ member }: Archive, userId: unknown): number | null {
  if (userId && !member(userId)) throw invalid('It belongs to someone who is no member here.');
  return member(userId);
}

export const savedReply: ReadChange = (archive, row) => pastSavedReply(row, ownerOf(archive, row.user_id));

/** A member's or a topic's id in the archive, as its id here. */
async function idHere(archive: Archive, of: 'member' | 'topic', id: unknown): Promise<unknown> {
  if (Array.isArray(id)) return Promise.all(id.map((each) => idHere(archive, of, each)));
  if (typeof id !== 'number') return id;
  const here = of === 'member' ? archive.member(id) : await topicHere(archive, id);
  if (!here) throw invalid(`It names a ${of} that this brand does not have.`);
  return here;
}

export const view: ReadChange = async (archive, row) => {
  const owner = ownerOf(archive, row.user_id);
  const { body } = contracts['POST /brands/:brandId/views'];
  const { name, filters } = checked(body, row);
  const here = {
    assigned_to: await idHere(archive, 'member', filters.assigned_to),
    topic_id: await idHere(archive, 'topic', filters.topic_id),
  };
  const fields = checked(body, { name, filters: { ...filters, ...here }, shared: !owner });
  return async (tx, actor) => {
    const user =
      (await teamOf(tx, actor.brand.id)).find((member) => member.user.id === owner)?.user ?? actor.user;
    return (await putView(tx, { ...actor, user }, fields)).id;
  };
};

/** One with the name of a rule that was here, such as a ready-made one, takes its place. Two of one name stay two. */
export const rule: ReadChange = async (archive, row) => {
  const {
    include_backlog: _backlog,
    conditions = [],
    actions,
    ...fields
  } = checked(contracts['POST /brands/:brandId/rules'].body, row);
  for (const condition of conditions) {
    const { kind } = FIELDS[condition.field];
    if (kind === 'member' || kind === 'topic')
      Object.assign(condition, { value: await idHere(archive, kind, condition.value) });
  }
  for (const action of actions)
    if (action.type === 'assign' || action.type === 'notify')
      Object.assign(action, { value: await idHere(archive, 'member', action.value) });
  return async (tx, actor, taken) => {
    const like = (await rulesOf(tx, actor.brand.id)).find(
      ({ id, name }) => name === fields.name && !taken.includes(id),
    );
    if (like) await changeRule(tx, actor, like.id, { ...fields, conditions, actions });
    return like?.id ?? addRule(tx, actor, { ...fields, conditions, actions });
  };
};

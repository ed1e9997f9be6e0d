// How each kind of setting that an archive brings is read, put back as it was, and taken out.
import { and, eq } from 'drizzle-orm';
import { FIELDS } from '#contracts/integrations/rules/fields.ts';
import { updateBrand, type ActingMember } from '#server/brands/brand/change-brand.ts';
import { findMembership } from '#server/brands/brand/queries.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { changeLook, saveLook, setBanner } from '#server/brands/look/change-look.ts';
import { lookOf } from '#server/brands/look/queries.ts';
import { setLogo } from '#server/brands/profile/logo.ts';
import {
  deleteTemplate,
  saveTemplate,
  saveTemplateVersions,
} from '#server/brands/templates/save-template.ts';
import { templates } from '#server/brands/templates/schema.ts';
import { faqs } from '#server/content/faqs/schema.ts';
import { saveSynonyms, synonymsOf } from '#server/content/help-centre/synonyms.ts';
import { deleteCategory, updateCategory } from '#server/content/knowledge-base/edit-categories.ts';
import { categoryList } from '#server/content/knowledge-base/queries.ts';
import { articles, categories } from '#server/content/knowledge-base/schema.ts';
import { moveTo } from '#server/content/ordering/ordering.ts';
import { deleteTopic, putBackTopic } from '#server/content/topics/edit-topics.ts';
import { topicsOf } from '#server/content/topics/queries.ts';
import { userById } from '#server/identity/auth/users.ts';
import { report, type Tx } from '#server/platform/desk/desk.ts';
import { conflict, type Refusal } from '#server/platform/refusal.ts';
import { formFieldsOf, setFormFields } from '#server/support/ticket-form/ticket-form.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { deleteView } from '#server/support/views/edit-views.ts';
import { views } from '#server/support/views/schema.ts';
import type { SettingKind } from '../history-entries/schema.ts';
import { changeRule, deleteRule, rulesOf } from '../rules/edit-rules.ts';

export interface Setting<Row = { id: number } & Record<string, unknown>> {
  /** All that a brand has of this kind, without what changes by itself. */
  read: (tx: Tx, brandId: number) => Promise<Row[]>;
  /** Set where each field is a setting of its own, and so goes back even if another has been changed since. */
  byField?: true;
  putBack?: (tx: Tx, actor: ActingMember, row: Row) => Promise<unknown>;
  /** It refuses one that is in use. */
  remove?: (tx: Tx, actor: ActingMember, row: Row) => Promise<unknown>;
}

const setting = <Row extends { id: number }>(own: Setting<Row>): Setting => own as unknown as Setting;

const inUse = (): Refusal => conflict('It is in use.');

async function isTopicInUse(tx: Tx, brandId: number, id: number): Promise<boolean> {
  for (const table of [faqs, articles, tickets])
    if ((await tx.db.$count(table, and(eq(table.brand_id, brandId), eq(table.topic_id, id)))) > 0)
      return true;
  const saved = await tx.db.select().from(views).where(eq(views.brand_id, brandId));
  const conditions = (await rulesOf(tx, brandId)).flatMap((rule) => rule.conditions);
  return [
    ...saved.map(({ filters }) => filters.topic_id),
    ...conditions.flatMap(({ field, value }) => (FIELDS[field].kind === 'topic' ? value : [])),
  ].includes(id);
}

export const SETTINGS: Record<SettingKind, Setting> = {
  rule: setting({
    read: async (tx, brandId) =>
      (await rulesOf(tx, brandId)).map(
        ({ id, name, trigger, after_hours, conditions, actions, enabled }) => ({
          id,
          name,
          trigger,
          after_hours,
          conditions,
          actions,
          enabled,
        }),
      ),
    putBack: (tx, actor, rule) => changeRule(tx, actor, rule.id, rule),
    remove: (tx, actor, { id }) => deleteRule(tx, actor, id),
  }),
  view: setting({
    read: ({ db }, brandId) => db.select().from(views).where(eq(views.brand_id, brandId)),
    remove: async (tx, actor, { id, user_id }) =>
      deleteView(tx, { ...actor, user: await userById(tx, user_id ?? actor.user.id) }, id),
  }),
  category: setting({
    read: ({ db }, brandId) => db.select().from(categories).where(eq(categories.brand_id, brandId)),
    async putBack(tx, { brand }, { id, name, description, is_active, position }) {
      await updateCategory(tx, brand.id, id, { name, description: description ?? '', is_active });
      await moveTo(tx, categoryList(brand.id), id, position);
    },
    async remove(tx, { brand }, { id }) {
      if ((await tx.db.$count(articles, eq(articles.category_id, id))) > 0) throw inUse();
      await deleteCategory(tx, brand.id, id);
    },
  }),
  topic: setting({
    read: topicsOf,
    putBack: (tx, _actor, topic) => putBackTopic(tx, topic),
    async remove(tx, { brand }, { id }) {
      if (await isTopicInUse(tx, brand.id, id)) throw inUse();
      await deleteTopic(tx, id);
    },
  }),
  synonyms: setting({
    read: async (tx, id) => [{ id, synonyms: await synonymsOf(tx, id) }],
    putBack: (tx, { brand }, list) => saveSynonyms(tx, brand.id, list),
  }),
  ticket_form: setting({
    read: async (tx, id) => [{ id, fields: await formFieldsOf(tx, id) }],
    putBack: (tx, actor, { fields }) => setFormFields(tx, actor, fields),
  }),
  template: setting({
    read: async ({ db }, brandId) =>
      (await db.select().from(templates).where(eq(templates.brand_id, brandId))).map(
        ({ updated_at: _updated, ...template }) => template,
      ),
    async putBack(tx, { brand }, template) {
      await saveTemplate(tx, brand.id, template);
      await saveTemplateVersions(tx, template.id, template.versions);
    },
    remove: (tx, _actor, { id }) => deleteTemplate(tx, id),
  }),
  portal: setting({
    read: async (tx, id) => [{ id, ...(await lookOf(tx, id)) }],
    byField: true,
    async putBack(tx, actor, { id: _id, ...look }) {
      await setBanner(tx, actor, look.banner_key);
      await changeLook(tx, actor, { slug: look.slug });
      await saveLook(tx, look);
    },
  }),
  brand: setting({
    read: ({ db }, brandId) => db.select().from(brands).where(eq(brands.id, brandId)),
    byField: true,
    async putBack(tx, actor, { id, ...row }) {
      if (row.logo_key !== actor.brand.logo_key) await setLogo(tx, actor.brand, row.logo_key);
      const hasLeft = row.auto_assign_to && !(await findMembership(tx, id, row.auto_assign_to));
      const brand = await updateBrand(tx, actor.brand, hasLeft ? { ...row, auto_assign_to: null } : row);
      await report(tx, 'brand', { type: 'promise-changed', brand });
    },
  }),
};

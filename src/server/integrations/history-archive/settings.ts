// Each setting is checked by the contract of the route that sets it, and saved as that route saves it.
import { z } from 'zod';
import { contracts } from '#contracts/index.ts';
import { flag } from '#contracts/platform/fields.ts';
import { tags } from '#contracts/support/tickets/fields.ts';
import { updateBrand } from '#server/brands/brand/change-brand.ts';
import { changeLook, saveLook, setBanner, storeBanner } from '#server/brands/look/change-look.ts';
import { setLogo, storeLogo } from '#server/brands/profile/logo.ts';
import { saveTemplate, saveTemplateVersions } from '#server/brands/templates/save-template.ts';
import { saveSynonyms } from '#server/content/help-centre/synonyms.ts';
import { report } from '#server/platform/desk/desk.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { rememberTags } from '#server/support/tags/tags.ts';
import { setFormFields } from '#server/support/ticket-form/ticket-form.ts';
import { checked, checkedVersions } from '../history-entries/checked.ts';
import type { Change, Warn } from '../history-entries/entries.ts';
import { bringImage } from './images.ts';
import type { Archive } from './open-archive.ts';

export type Row = Record<string, unknown>;
export type ReadChange = (archive: Archive, row: Row, warn: Warn) => Change | Promise<Change>;

const switches = z.object({
  faqs_enabled: flag,
  knowledge_base_enabled: flag,
  // Release 0.1.0 had no channels.
  im_tickets_enabled: flag.optional(),
  web_sign_in_enabled: flag.optional(),
});

/** The name stays the one that the brand has here. */
export const brandSettings: ReadChange = async (archive, row, warn) => {
  const {
    name: _name,
    logo_url: _logo,
    previous: _previous,
    ...profile
  } = checked(contracts['PUT /brands/:brandId/profile'].body, row);
  const settings = {
    ...profile,
    ...checked(contracts['PATCH /brands/:brandId/queue-settings'].body, row),
    ...checked(contracts['PUT /brands/:brandId/reply-edit-window'].body, row),
    ...checked(contracts['PATCH /brands/:brandId/auto-archive'].body, row),
    ...checked(contracts['PATCH /brands/:brandId/auto-close'].body, row),
    ...checked(contracts['PUT /brands/:brandId/inworld-notifications/settings'].body, row),
    ...checked(switches, row),
    business_hours: row.business_hours
      ? checked(contracts['PUT /brands/:brandId/business-hours'].body, row.business_hours)
      : undefined,
    auto_assign_to: archive.member(row.auto_assign_to),
  };
  const logo =
    typeof row.logo_key === 'string' &&
    (await bringImage(archive, row.logo_key, 'logo', warn, (uploads) =>
      storeLogo(archive.desk, archive.brandId, uploads),
    ));
  return async (tx, actor) => {
    const brand = await updateBrand(tx, logo ? await setLogo(tx, actor.brand, logo) : actor.brand, settings);
    await report(tx, 'brand', { type: 'promise-changed', brand });
  };
};

export const portalLook: ReadChange = async (archive, row, warn) => {
  const { slug, ...look } = checked(contracts['PUT /brands/:brandId/look'].body, row);
  const versions = checkedVersions(
    contracts['PUT /brands/:brandId/look/versions/:language'].body,
    row.versions,
  );
  const banner =
    typeof row.banner_key === 'string' &&
    (await bringImage(archive, row.banner_key, 'banner', warn, (uploads) =>
      storeBanner(archive.desk, archive.brandId, uploads),
    ));
  return async (tx, actor) => {
    await saveLook(tx, { ...(await changeLook(tx, actor, look)), versions: Object.fromEntries(versions) });
    if (banner) await setBanner(tx, actor, banner);
    await changeLook(tx, actor, slug ? { slug } : {}).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      warn(`The portal's address was left out. ${error.message}`);
    });
  };
};

export const template: ReadChange = (_archive, row) => {
  const fields = checked(contracts['POST /brands/:brandId/inworld-notifications/templates'].body, row);
  const versions = checkedVersions(
    contracts['PUT /brands/:brandId/inworld-notifications/templates/:type/versions/:language'].body,
    row.versions,
  );
  return async (tx, { brand }) =>
    saveTemplateVersions(tx, (await saveTemplate(tx, brand.id, fields)).id, Object.fromEntries(versions));
};

export const ticketForm: ReadChange = (_archive, row) => {
  const { form_fields } = checked(contracts['PUT /brands/:brandId/form-fields'].body, {
    form_fields: row.fields,
  });
  return (tx, actor) => setFormFields(tx, actor, form_fields);
};

export const synonyms: ReadChange = (_archive, row) => {
  const list = checked(contracts['PUT /brands/:brandId/answers/synonyms'].body, row);
  return (tx, { brand }) => saveSynonyms(tx, brand.id, list);
};

export const tag: ReadChange = (_archive, { name }) => {
  const names = checked(z.object({ tags }), { tags: [name] }).tags;
  return (tx, { brand }) => rememberTags(tx, brand.id, names);
};

import { and, eq } from 'drizzle-orm';
import {
  renderTemplate,
  type TemplateType,
  type TemplateValues,
} from '#contracts/brands/templates/placeholders.ts';
import type { Locale } from '#contracts/platform/languages.ts';
import { inLanguage } from '#contracts/platform/versions.ts';
import { queueIm, type Im } from '#server/grid/outbox/outbox.ts';
import { prepared, type Placeholders } from '#server/platform/database/prepared.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { sendsIms } from '../brand/policy.ts';
import type { BrandRow } from '../brand/schema.ts';
import { queueNotecard } from '../notecards/deliveries.ts';
import { defaultTemplate } from './default-template.ts';
import { templates } from './schema.ts';

interface TemplatedIm extends Pick<Im, 'to' | 'mergeKey' | 'onSent'> {
  type: TemplateType;
  values: Partial<TemplateValues>;
  /** For a customer. The team's messages are in the brand's own wording, or in English. */
  language?: Locale;
}

const selectWording = prepared(($: Placeholders<{ brandId: number; type: TemplateType }>, db) =>
  db
    .select({ im_template: templates.im_template, versions: templates.versions })
    .from(templates)
    .where(and(eq(templates.brand_id, $.brandId), eq(templates.template_type, $.type))),
);

/** Queues a brand's notecard and IM, and returns the IM's job. Its switches mute all but the billing IMs. */
export async function sendTemplate(
  tx: Tx,
  brand: BrandRow,
  { type, values, language = 'en', ...delivery }: TemplatedIm,
): Promise<number | undefined> {
  await queueNotecard(tx, brand, delivery.to, type);
  if (!sendsIms(brand) && !type.startsWith('subscription_')) return undefined;
  const [own] = await selectWording(tx, { brandId: brand.id, type });
  const ofBrand = { BRAND_NAME: brand.name, KIOSK_SLURL: brand.kiosk_slurl ?? brand.slurl ?? '' };
  const wording = (own && inLanguage(own, language).im_template) ?? defaultTemplate(type, language);
  const text = renderTemplate(wording, { ...values, ...ofBrand });
  return queueIm(tx, { brandId: brand.id, ...delivery, text, link: values.DIRECT_LINK });
}

import { and, eq, sql } from 'drizzle-orm';
import {
  renderTemplate,
  type TemplateType,
  type TemplateValues,
} from '#contracts/brands/templates/placeholders.ts';
import type { Locale } from '#contracts/platform/languages.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { byteLength } from '#contracts/platform/text.ts';
import { inLanguage } from '#contracts/platform/versions.ts';
import { queueIm, type Im } from '#server/grid/outbox/outbox.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { prepared, type Placeholders } from '#server/platform/database/prepared.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { sendsIms } from '../brand/policy.ts';
import type { BrandRow } from '../brand/schema.ts';
import { isHeld, queueNotecard } from '../notecards/deliveries.ts';
import { defaultTemplate } from './default-template.ts';
import { templates } from './schema.ts';
import { writeNotecard, type Notice } from './write-notecard.ts';

interface TemplatedIm
  extends Pick<Im, 'to' | 'mergeKey' | 'onSent' | 'awaitsLimit'>, Pick<Notice, 'linkForAvatar'> {
  /** Offers the IM to the store's avatar first, in these words or else in the template's. */
  byAvatar?: string | boolean;
  type: TemplateType;
  values: Partial<TemplateValues>;
  /** For a customer. The team's messages are in the brand's own wording, or in English. */
  language?: Locale;
  /** A sentence of the desk's own, which the IM holds whatever the brand's wording is. */
  postscript?: string;
}

/** It goes first where it would not fit, as an IM that is too long loses its end. */
function withPostscript(text: string, postscript?: string): string {
  if (!postscript) return text;
  const joined = `${text}\n${postscript}`;
  return byteLength(joined) <= LIMITS.imBytes ? joined : `${postscript}\n${text}`;
}

const selectWording = prepared(($: Placeholders<{ brandId: number; type: TemplateType }>, db) =>
  db
    .select({
      saved: {
        versions: templates.versions,
        im_template: templates.im_template,
        notecard_template: templates.notecard_template,
      },
      isInKiosk: isHeld(db, { brandId: $.brandId, name: $.type }),
    })
    .from(sql`(select) once`)
    .leftJoin(templates, and(eq(templates.brand_id, $.brandId), eq(templates.template_type, $.type))),
);

/** Queues a brand's notecard and IM, and returns the IM's job. Its switches mute all but the billing IMs. */
export async function sendTemplate(
  tx: Tx,
  brand: BrandRow,
  { type, values, language = 'en', linkForAvatar, byAvatar, postscript, ...delivery }: TemplatedIm,
): Promise<number | undefined> {
  const sendsIm = sendsIms(brand) || type.startsWith('subscription_');
  const { saved, isInKiosk } = theRow(await selectWording(tx, { brandId: brand.id, type }));
  const own = saved && inLanguage(saved, language);
  const filled = { ...values, BRAND_NAME: brand.name, KIOSK_SLURL: brand.kiosk_slurl ?? brand.slurl ?? '' };
  const notice = { ...delivery, type, values: filled, template: own?.notecard_template, linkForAvatar };
  const isWritten = await writeNotecard(tx, brand, notice);
  if (!isWritten && isInKiosk) await queueNotecard(tx, brand, delivery.to, type);
  if (!sendsIm) return undefined;

  const wording = own?.im_template ?? defaultTemplate(type, language);
  const text = withPostscript(renderTemplate(wording, filled), postscript);
  return queueIm(tx, {
    brandId: brand.id,
    ...delivery,
    text,
    link: values.DIRECT_LINK,
    byAvatar: byAvatar === true ? text : byAvatar || undefined,
  });
}

import {
  renderNotecard,
  type TemplateType,
  type TemplateValues,
} from '#contracts/brands/templates/placeholders.ts';
import { queueWrittenNotecard, type Im } from '#server/grid/outbox/outbox.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import type { BrandRow } from '../brand/schema.ts';
import { givesNotecards } from '../notecards/deliveries.ts';

export interface Notice extends Pick<Im, 'to' | 'mergeKey'> {
  type: TemplateType;
  values: TemplateValues;
  /** The template's notecard, in the reader's language. */
  template: string | null | undefined;
  /** Whoever runs the store's avatar can read its notecards. This gives a link in place of one that they must not see. */
  linkForAvatar?: () => string | Promise<string>;
}

const NAME_LENGTH = 50;

/** An inventory's names are in ASCII, and have 63 characters at most. */
function nameFor({ BRAND_NAME, TICKET_ID }: TemplateValues): string {
  const brand = BRAND_NAME.normalize('NFKD')
    .replace(/[^ -{}~]/g, '')
    .slice(0, NAME_LENGTH)
    .trim();
  return `${brand || 'Support'}${TICKET_ID ? ` #${TICKET_ID}` : ''}`;
}

/** Has the store's avatar write the template's notecard. Returns false if there is none for it to write. */
export async function writeNotecard(
  tx: Tx,
  brand: BrandRow,
  { type, values, template, linkForAvatar, ...delivery }: Notice,
): Promise<boolean> {
  if (!brand.has_store_avatar || !givesNotecards(brand) || !template?.trim()) return false;
  const text = renderNotecard(template, {
    ...values,
    DIRECT_LINK: (await linkForAvatar?.()) ?? values.DIRECT_LINK,
  });
  await queueWrittenNotecard(
    tx,
    { brandId: brand.id, ...delivery },
    { text, notecard: { name: nameFor(values), template: type } },
  );
  return true;
}

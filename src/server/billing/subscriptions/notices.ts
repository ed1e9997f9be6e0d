import type { TemplateType } from '#contracts/brands/templates/placeholders.ts';
import { atLeast } from '#contracts/platform/roles.ts';
import { announceBrandChange } from '#server/brands/brand/announce.ts';
import { teamOf } from '#server/brands/brand/queries.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { sendTemplate } from '#server/brands/templates/send-template.ts';
import { queueIm } from '#server/grid/outbox/outbox.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import {
  BILLING_CATALOGUE,
  wordPrice,
  type NamedPrice,
} from '#server/identity/notifications/billing-catalogue.ts';
import { wordNews, type News, type NewsValues } from '#server/identity/notifications/catalogue.ts';
import { notify, type Notice } from '#server/identity/notifications/notify.ts';
import type { Desk, Tx } from '#server/platform/desk/desk.ts';
import { brandsCoveredBy } from './queries.ts';
import type { SubscriptionRow } from './schema.ts';

type BillingKind = keyof typeof BILLING_CATALOGUE;

/** Each brand that is told adds its own name to the values. */
type BillingNews = {
  [Kind in BillingKind]: { kind: Kind; values: Omit<NewsValues<Kind>, 'brand'> };
}[BillingKind];

export type BillingNotice = BillingNews & {
  severity?: Notice['severity'];
  /** The brand's own wording for the IM. Without one, the IM is the news. */
  template?: TemplateType;
  /** Named at the end, whatever the wording. */
  price?: NamedPrice;
};

async function payersOf(desk: Desk, brand: BrandRow): Promise<UserRow[]> {
  return (await teamOf(desk, brand.id))
    .filter(({ role }) => atLeast(role, 'co-owner'))
    .map(({ user }) => user);
}

async function tell(
  tx: Tx,
  brand: BrandRow,
  people: UserRow[],
  { kind, values, severity, template, price }: BillingNotice,
): Promise<void> {
  const path = `/dashboard/brands/${brand.id}/subscription`;
  const link = tx.config.publicUrl + path;
  const news = { kind, values: { ...values, brand: brand.name, price } } as News;
  await notify(
    tx,
    people.map(({ id }) => id),
    { ...news, severity, link: path, brand_id: brand.id },
  );
  for (const { avatar_uuid: to } of people) {
    if (template)
      await sendTemplate(tx, brand, {
        to,
        type: template,
        values: { DIRECT_LINK: link },
        postscript: price && wordPrice(price),
      });
    else await queueIm(tx, { brandId: brand.id, to, text: wordNews(news), link });
  }
  await announceBrandChange(tx, brand.id, 'billing');
}

/** Tells a brand's owner and co-owners, on the web and by IM. No switch mutes it. */
export async function tellPayers(tx: Tx, brand: BrandRow, notice: BillingNotice): Promise<void> {
  await tell(tx, brand, await payersOf(tx, brand), notice);
}

/** The same for all the brands of a subscription, but nobody hears it twice. Returns the avatars that it told. */
export async function tellEachPayerOnce(
  tx: Tx,
  subscription: SubscriptionRow,
  notice: BillingNotice,
): Promise<Set<string>> {
  const told = new Set<string>();
  for (const brand of await brandsCoveredBy(tx, subscription)) {
    const untold = (await payersOf(tx, brand)).filter(({ avatar_uuid }) => !told.has(avatar_uuid));
    for (const { avatar_uuid } of untold) told.add(avatar_uuid);
    await tell(tx, brand, untold, notice);
  }
  return told;
}

export async function announceSubscription(tx: Tx, subscription: SubscriptionRow): Promise<void> {
  for (const { id } of await brandsCoveredBy(tx, subscription)) await announceBrandChange(tx, id, 'billing');
}

import { eq, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { purchases } from '#server/billing/subscriptions/schema.ts';
import { brandWallet } from '#server/billing/wallet/ledger.ts';
import { ledgerEntries, ledgerPostings } from '#server/billing/wallet/schema.ts';
import { wordEntry } from '#server/brands/audit-log/catalogue.ts';
import { auditEntries } from '#server/brands/audit-log/schema.ts';
import { brands, members } from '#server/brands/brand/schema.ts';
import { invitations } from '#server/brands/invitations/schema.ts';
import { portalLooks } from '#server/brands/look/schema.ts';
import { templates } from '#server/brands/templates/schema.ts';
import { productNames, products } from '#server/commerce/products/schema.ts';
import {
  boxItems,
  itemChoices,
  redeliveries,
  redeliverySettings,
} from '#server/commerce/redelivery/schema.ts';
import { refundLimits, refunds } from '#server/commerce/refunds/schema.ts';
import { buyers, saleKeys, sales, ticketProducts } from '#server/commerce/sales/schema.ts';
import { faqs } from '#server/content/faqs/schema.ts';
import { synonymLists } from '#server/content/help-centre/schema.ts';
import { articles, categories } from '#server/content/knowledge-base/schema.ts';
import { topics } from '#server/content/topics/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import { apiKeys } from '#server/integrations/api-keys/schema.ts';
import {
  lookUp,
  nameOfUser,
  ofBrand,
  readFiles,
  reworded,
  tableReader,
  type ArchiveTables,
} from '#server/integrations/exports/archive-tables.ts';
import { imports } from '#server/integrations/imports/schema.ts';
import { saleNotices, salesSources } from '#server/integrations/sales-sources/schema.ts';
import { rules } from '#server/integrations/rules/schema.ts';
import { webhooks } from '#server/integrations/webhooks/schema.ts';
import { customers } from '#server/support/customers/schema.ts';
import { ratings } from '#server/support/ratings/schema.ts';
import { savedReplies } from '#server/support/saved-replies/schema.ts';
import { brandTags } from '#server/support/tags/schema.ts';
import { ticketForms } from '#server/support/ticket-form/schema.ts';
import { views } from '#server/support/views/schema.ts';

const fromEntry = (value: PgColumn): SQL =>
  lookUp(value, ledgerEntries.id, ledgerPostings.entry_id).mapWith(value);

/** What a brand's export covers besides its tickets, by its name in the archive. */
export const ARCHIVE_TABLES: ArchiveTables = {
  brand: tableReader(brands, {
    key: brands.id,
    of: (brandId) => eq(brands.id, brandId),
    without: ['hud_secret', 'rules_stamp'],
  }),
  team: tableReader(members, {
    key: members.user_id,
    of: (brandId) => eq(members.brand_id, brandId),
    adding: {
      avatar_name: nameOfUser(members.user_id),
      avatar_uuid: lookUp(users.avatar_uuid, users.id, members.user_id),
    },
  }),
  invitations: ofBrand(invitations, { without: ['nonce', 'key_hash'] }),
  customers: ofBrand(customers, { key: customers.avatar_uuid, without: ['last_im'] }),
  ratings: ofBrand(ratings, { adding: { agent_name: nameOfUser(ratings.agent_id, ratings.agent_name) } }),
  sales_sources: ofBrand(salesSources, { without: ['token', 'salt', 'forward_url'] }),
  sale_notices: ofBrand(saleNotices, {
    without: ['digest', 'hash', 'read_by', 'forward_at', 'forward_attempts'],
  }),
  products: ofBrand(products),
  product_names: ofBrand(productNames),
  box_items: ofBrand(boxItems, { without: ['mark'] }),
  item_choices: tableReader(itemChoices, {
    key: itemChoices.product_id,
    of: (brandId) => eq(itemChoices.brand_id, brandId),
  }),
  redeliveries: ofBrand(redeliveries, { without: ['order_key'] }),
  redelivery_settings: tableReader(redeliverySettings, {
    key: redeliverySettings.brand_id,
    of: (brandId) => eq(redeliverySettings.brand_id, brandId),
  }),
  buyers: ofBrand(buyers, { without: ['username', 'erased_marks', 'erased_at'] }),
  sales: ofBrand(sales, {
    without: ['reference_mark'],
    adding: { product_id: lookUp(productNames.product_id, productNames.id, sales.name_id) },
  }),
  sale_keys: tableReader(saleKeys, { key: saleKeys.key, of: (brandId) => eq(saleKeys.brand_id, brandId) }),
  ticket_products: tableReader(ticketProducts, {
    key: ticketProducts.ticket_id,
    of: (brandId) => eq(ticketProducts.brand_id, brandId),
  }),
  refunds: ofBrand(refunds, { without: ['sale_mark', 'box_run'] }),
  refund_limits: tableReader(refundLimits, {
    key: refundLimits.user_id,
    of: (brandId) => eq(refundLimits.brand_id, brandId),
  }),
  faqs: ofBrand(faqs),
  article_categories: ofBrand(categories),
  articles: ofBrand(articles, { without: ['search_text'] }),
  topics: ofBrand(topics),
  synonym_lists: tableReader(synonymLists, {
    key: synonymLists.brand_id,
    of: (brandId) => eq(synonymLists.brand_id, brandId),
  }),
  portal: tableReader(portalLooks, {
    key: portalLooks.brand_id,
    of: (brandId) => eq(portalLooks.brand_id, brandId),
    without: ['former_slugs'],
  }),
  templates: ofBrand(templates),
  saved_replies: ofBrand(savedReplies),
  views: ofBrand(views),
  rules: ofBrand(rules),
  tags: tableReader(brandTags, { key: brandTags.name, of: (brandId) => eq(brandTags.brand_id, brandId) }),
  ticket_form: tableReader(ticketForms, {
    key: ticketForms.brand_id,
    of: (brandId) => eq(ticketForms.brand_id, brandId),
  }),
  webhooks: ofBrand(webhooks, {
    without: ['url', 'secret', 'previous_secret', 'previous_secret_until', 'leased_until', 'paused_until'],
  }),
  imports: ofBrand(imports, { without: ['parts', 'doubtful_part'] }),
  api_keys: ofBrand(apiKeys, { without: ['hash'] }),
  audit_log: reworded(
    ofBrand(auditEntries, { without: ['customer_id'] }),
    ({ values, ...entry }: typeof auditEntries.$inferSelect) => ({
      ...entry,
      ...wordEntry({ ...entry, values }),
    }),
  ),
  purchases: ofBrand(purchases),
  ledger: tableReader(ledgerPostings, {
    key: ledgerPostings.entry_id,
    of: (brandId) => eq(ledgerPostings.account, brandWallet(brandId)),
    without: ['account'],
    adding: {
      kind: fromEntry(ledgerEntries.kind),
      description: fromEntry(ledgerEntries.description),
      created_at: fromEntry(ledgerEntries.created_at),
    },
  }),
  files: readFiles,
};

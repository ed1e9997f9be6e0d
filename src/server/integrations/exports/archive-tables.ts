import { and, asc, eq, getTableColumns, gt, isNull, sql, type SQL } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import { purchases } from '#server/billing/subscriptions/schema.ts';
import { brandWallet } from '#server/billing/wallet/ledger.ts';
import { ledgerEntries, ledgerPostings } from '#server/billing/wallet/schema.ts';
import { auditEntries } from '#server/brands/audit-log/schema.ts';
import { brands, members } from '#server/brands/brand/schema.ts';
import { invitations } from '#server/brands/invitations/schema.ts';
import { templates } from '#server/brands/templates/schema.ts';
import { faqs } from '#server/content/faqs/schema.ts';
import { articles, categories } from '#server/content/knowledge-base/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { files } from '#server/platform/files/schema.ts';
import { customers } from '#server/support/customers/schema.ts';
import { ratings } from '#server/support/ratings/schema.ts';
import { savedReplies } from '#server/support/saved-replies/schema.ts';
import { brandTags } from '#server/support/tags/schema.ts';
import { ticketForms } from '#server/support/ticket-form/schema.ts';
import { views } from '#server/support/views/schema.ts';
import { apiKeys } from '../api-keys/schema.ts';
import { webhooks } from '../webhooks/schema.ts';
import { BATCH } from './batches.ts';

type Row = Record<string, unknown>;

/** Reads a brand's rows of one table, a batch at a time. */
export type TableReader = (desk: Desk, brandId: number) => AsyncGenerator<Row[]>;

interface Reading<Table extends PgTable> {
  /** Unique within the brand. */
  key: PgColumn;
  of: (brandId: number) => SQL | undefined;
  /** Secrets, and what means nothing outside the desk. */
  without?: (keyof Table['_']['columns'] & string)[];
  adding?: Record<string, SQL>;
}

function reader<Table extends PgTable>(
  table: Table,
  { key, of, without, adding }: Reading<Table>,
): TableReader {
  const kept = Object.entries(getTableColumns(table)).filter(
    ([name]) => !without?.some((left) => left === name),
  );
  const columns: Record<string, PgColumn | SQL> = { ...Object.fromEntries(kept), ...adding };
  return async function* ({ db }, brandId) {
    let rows: Row[] = [];
    do {
      const after = rows.at(-1)?.[key.name];
      rows = await db
        .select(columns)
        .from(table as PgTable)
        .where(and(of(brandId), after === undefined ? undefined : gt(key, after)))
        .orderBy(asc(key))
        .limit(BATCH);
      yield rows;
    } while (rows.length === BATCH);
  };
}

function ofBrand<Table extends PgTable & { id: PgColumn; brand_id: PgColumn }>(
  table: Table,
  options: Partial<Reading<Table>> = {},
): TableReader {
  return reader(table, { key: table.id, of: (brandId) => eq(table.brand_id, brandId), ...options });
}

/** Nested, because Drizzle leaves out table names at the top level of a select from one table. */
const lookUp = (value: PgColumn, id: PgColumn, reference: PgColumn): SQL =>
  sql`(${sql`select ${value} from ${value.table} where ${id} = ${reference}`})`;

export const nameOfUser = (reference: PgColumn): SQL => lookUp(users.avatar_name, users.id, reference);

const fromEntry = (value: PgColumn): SQL =>
  lookUp(value, ledgerEntries.id, ledgerPostings.entry_id).mapWith(value);

export const keptFilesOf = (brandId: number): SQL | undefined =>
  and(eq(files.brand_id, brandId), isNull(files.discard_at));

export const readFiles = reader(files, { key: files.key, of: keptFilesOf, without: ['discard_at'] });

/** Everything but the tickets, by its name in the archive. */
export const TABLES: Record<string, TableReader> = {
  brand: reader(brands, { key: brands.id, of: (brandId) => eq(brands.id, brandId), without: ['hud_secret'] }),
  team: reader(members, {
    key: members.user_id,
    of: (brandId) => eq(members.brand_id, brandId),
    adding: {
      avatar_name: nameOfUser(members.user_id),
      avatar_uuid: lookUp(users.avatar_uuid, users.id, members.user_id),
    },
  }),
  invitations: ofBrand(invitations, { without: ['nonce', 'key_hash'] }),
  customers: ofBrand(customers, { key: customers.avatar_uuid }),
  ratings: ofBrand(ratings, { adding: { agent_name: nameOfUser(ratings.agent_id) } }),
  faqs: ofBrand(faqs),
  article_categories: ofBrand(categories),
  articles: ofBrand(articles, { without: ['search_text'] }),
  templates: ofBrand(templates),
  saved_replies: ofBrand(savedReplies),
  views: ofBrand(views),
  tags: reader(brandTags, { key: brandTags.name, of: (brandId) => eq(brandTags.brand_id, brandId) }),
  ticket_form: reader(ticketForms, {
    key: ticketForms.brand_id,
    of: (brandId) => eq(ticketForms.brand_id, brandId),
  }),
  webhooks: ofBrand(webhooks, { without: ['url', 'secret', 'leased_until', 'paused_until'] }),
  api_keys: ofBrand(apiKeys, { without: ['hash'] }),
  audit_log: ofBrand(auditEntries),
  purchases: ofBrand(purchases),
  ledger: reader(ledgerPostings, {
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

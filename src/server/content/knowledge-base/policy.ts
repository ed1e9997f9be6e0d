import { eq, sql, type SQL } from 'drizzle-orm';
import { brandAbilities } from '#server/brands/brand/policy.ts';
import type { Membership } from '#server/brands/brand/queries.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { articles, categories } from './schema.ts';

/** The articles that the team works with: active, in an active category, with the knowledge base on. */
export function inUse({ brand }: Pick<Membership, 'brand'>): SQL {
  if (!brand.knowledge_base_enabled) return sql`false`;
  return sql`(${eq(articles.brand_id, brand.id)} and ${articles.is_active} and ${categories.is_active})`;
}

export function readable(reader: Membership): SQL {
  return brandAbilities(reader.role).editContent ? eq(articles.brand_id, reader.brand.id) : inUse(reader);
}

/** The articles that anyone may read. */
export const isPublished = (brand: BrandRow): SQL => sql`(${inUse({ brand })} and ${articles.is_public})`;

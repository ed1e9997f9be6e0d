import { eq, sql, type SQL } from 'drizzle-orm';
import { brandAbilities } from '#server/brands/brand/policy.ts';
import type { Membership } from '#server/brands/brand/queries.ts';
import { articles, categories } from './schema.ts';

/** The articles that the team works with: active, in an active category, with the knowledge base on. */
export function inUse({ brand }: Membership): SQL {
  if (!brand.knowledge_base_enabled) return sql`false`;
  return sql`(${eq(articles.brand_id, brand.id)} and ${articles.is_active} and ${categories.is_active})`;
}

export function readable(reader: Membership): SQL {
  return brandAbilities(reader.role).editContent ? eq(articles.brand_id, reader.brand.id) : inUse(reader);
}

import { and, desc, eq, like } from 'drizzle-orm';
import type { Router } from '#server/platform/http/router.ts';
import { wordEntry } from './catalogue.ts';
import { auditEntries } from './schema.ts';

const PER_PAGE = 50;

export function auditLogRoutes(route: Router): void {
  route('GET /brands/:brandId/audit-log', async ({ desk: { db }, caller, query: { page, area } }) => {
    const which = and(
      eq(auditEntries.brand_id, caller.brand.id),
      area && like(auditEntries.action, `${area}.%`),
    );
    const entries = await db
      .select()
      .from(auditEntries)
      .where(which)
      .orderBy(desc(auditEntries.created_at), desc(auditEntries.id))
      .limit(PER_PAGE)
      .offset((page - 1) * PER_PAGE);
    return {
      entries: entries.map((entry) => ({ ...entry, ...wordEntry(entry) })),
      page,
      pages: Math.ceil((await db.$count(auditEntries, which)) / PER_PAGE),
    };
  });
}

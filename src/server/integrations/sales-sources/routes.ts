import { and, desc, eq, type SQL } from 'drizzle-orm';
import { SOURCE_LABELS } from '#contracts/commerce/sales/rules.ts';
import { SOURCE_LIMITS } from '#contracts/integrations/sales-sources/rules.ts';
import { recordAudit } from '#server/brands/audit-log/record.ts';
import { changeBrand } from '#server/brands/brand/change-brand.ts';
import type { Router } from '#server/platform/http/router.ts';
import { notFound } from '#server/platform/refusal.ts';
import { addressOf, disconnectSources, isSource, saveSource } from './edit-sources.ts';
import { receiveNotice } from './receive.ts';
import { saleNotices, salesSources } from './schema.ts';

const unreadableOf = (brandId: number): SQL | undefined =>
  and(eq(saleNotices.brand_id, brandId), eq(saleNotices.state, 'unreadable'));

export function salesSourceRoutes(route: Router): void {
  route('GET /brands/:brandId/sales-sources', async ({ desk, params }) => {
    const connected = await desk.db
      .select()
      .from(salesSources)
      .where(eq(salesSources.brand_id, params.brandId));
    return {
      sources: connected.map((source) => ({
        ...source,
        url: addressOf(desk, source),
        has_salt: !!source.salt,
      })),
    };
  });

  route('PUT /brands/:brandId/sales-sources/:kind', async ({ desk, caller, params, body }) => {
    const source = await changeBrand(desk, caller, 'sales', (tx, actor) =>
      saveSource(tx, actor, params.kind, body),
    );
    return { success: true, message: 'Saved', url: addressOf(desk, source) };
  });

  route(
    'DELETE /brands/:brandId/sales-sources/:kind',
    async ({ desk, caller, params: { brandId, kind } }) => {
      await changeBrand(desk, caller, 'sales', async (tx, actor) => {
        if ((await disconnectSources(tx, isSource(brandId, kind))).length === 0)
          throw notFound('That source is not connected.');
        await recordAudit(tx, actor, 'store.source_disconnected', { source: SOURCE_LABELS[kind] });
      });
      return { success: true, message: 'Disconnected' };
    },
  );

  route('GET /brands/:brandId/unread-notices', async ({ desk: { db }, params, query }) => ({
    notices: await db
      .select()
      .from(saleNotices)
      .where(unreadableOf(params.brandId))
      .orderBy(desc(saleNotices.id))
      .limit(SOURCE_LIMITS.perPage)
      .offset((query.page - 1) * SOURCE_LIMITS.perPage),
    total: await db.$count(saleNotices, unreadableOf(params.brandId)),
  }));

  route('DELETE /brands/:brandId/unread-notices/:noticeId', async ({ desk, caller, params }) => {
    await changeBrand(desk, caller, 'sales', async ({ db }) => {
      const gone = await db
        .delete(saleNotices)
        .where(and(unreadableOf(params.brandId), eq(saleNotices.id, params.noticeId)))
        .returning({ id: saleNotices.id });
      if (gone.length === 0) throw notFound('Notice not found');
    });
    return { success: true, message: 'Notice deleted' };
  });

  for (const [key, kind] of [
    ['GET /sale-notices/:token', 'marketplace'],
    ['POST /sale-notices/:token', 'caspervend'],
  ] as const) {
    route(key, async ({ desk, params, request }) => {
      await receiveNotice(desk, kind, params.token, request);
      return 'OK';
    });
  }
}

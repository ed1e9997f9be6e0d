import { and, count, desc, eq, sql } from 'drizzle-orm';
import { LEGAL_PAGES, LEGAL_TITLES } from '#contracts/platform/site/legal-pages.ts';
import { users } from '#server/identity/auth/schema.ts';
import { transact } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { notFound } from '#server/platform/refusal.ts';
import { logAct } from '../operator/log.ts';
import { offsetOf, PAGE_SIZE, pagesOf } from '../operator/paging.ts';
import { acceptVersions } from './acceptance.ts';
import { legalAcceptances, legalVersions } from './schema.ts';
import { findVersion, publishVersion } from './versions.ts';

export function legalRoutes(route: Router): void {
  route('GET /legal/:page', async ({ desk, params: { page }, query }) => {
    const found = await findVersion(desk, page, query.version);
    if (!found?.text) throw notFound('This site has not published that page.');
    return { ...found, is_current: found.version === (await findVersion(desk, page))?.version };
  });

  route('POST /legal-acceptances', async ({ desk, caller, body }) => {
    await transact(desk, (tx) => acceptVersions(tx, caller.user, body.pages));
    return { success: true, message: 'Thank you. Your acceptance is recorded.' };
  });

  route('GET /operator/legal', async ({ desk }) => {
    const { page, version, published_at, text } = legalVersions;
    const versions = await desk.db
      .select({
        page,
        version,
        published_at,
        is_empty: sql<boolean>`${text} = ''`,
        accepted: count(legalAcceptances.user_id),
      })
      .from(legalVersions)
      .leftJoin(legalAcceptances, and(eq(legalAcceptances.page, page), eq(legalAcceptances.version, version)))
      .groupBy(page, version)
      .orderBy(desc(version));
    const pages = LEGAL_PAGES.map(async (name) => ({
      page: name,
      text: (await findVersion(desk, name))?.text ?? '',
      versions: versions.filter((each) => each.page === name),
    }));
    return { pages: await Promise.all(pages) };
  });

  route('PUT /operator/legal/:page', ({ desk, caller, params: { page }, body }) =>
    transact(desk, async (tx) => {
      const { version, text } = await publishVersion(tx, page, body);
      const title = LEGAL_TITLES[page].toLowerCase();
      return logAct(
        tx,
        caller.user,
        text ? `Published version ${version} of the ${title}` : `Took down the ${title}`,
      );
    }),
  );

  route('GET /operator/legal-acceptances', async ({ desk: { db }, query }) => {
    const { page, version, accepted_at, user_id } = legalAcceptances;
    return {
      acceptances: await db
        .select({
          page,
          version,
          accepted_at,
          avatar_name: users.avatar_name,
          avatar_uuid: users.avatar_uuid,
        })
        .from(legalAcceptances)
        .innerJoin(users, eq(users.id, user_id))
        .orderBy(desc(accepted_at), user_id, page, version)
        .limit(PAGE_SIZE)
        .offset(offsetOf(query.page)),
      pages: pagesOf(await db.$count(legalAcceptances)),
    };
  });
}

import type { Router } from '#server/platform/http/router.ts';
import type { ArchiveTables } from './archive-tables.ts';
import { createDownload, progressOf, redeemDownload } from './downloads.ts';
import { allowExport, openExport, sendExport } from './send-export.ts';

export function exportRoutes(route: Router, tables: ArchiveTables): void {
  route('GET /brands/:brandId/tickets/export.csv', async ({ desk, caller, query, reply }) => {
    await allowExport(desk, caller.brand.id);
    return sendExport(desk, reply, await openExport(desk, tables, caller, 'tickets', query));
  });

  route('GET /brands/:brandId/export.zip', async ({ desk, caller, reply }) => {
    await allowExport(desk, caller.brand.id);
    return sendExport(desk, reply, await openExport(desk, tables, caller, 'archive', {}));
  });

  route('POST /brands/:brandId/exports', async ({ desk, caller, query, body }) => {
    await allowExport(desk, caller.brand.id);
    const download = await createDownload(desk, caller, body.kind, query);
    return { success: true, message: 'Follow the link within a minute.', ...download };
  });

  route('GET /brands/:brandId/exports/:exportId', async ({ desk, caller, params }) => ({
    export: await progressOf(desk, caller, params.exportId),
  }));

  route('GET /downloads/:token', async ({ desk, params, reply }) =>
    sendExport(desk, reply, await redeemDownload(desk, tables, params.token)),
  );
}

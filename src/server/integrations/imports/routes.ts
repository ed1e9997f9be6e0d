import type { Router } from '#server/platform/http/router.ts';
import { startImport, stopImport, uploadFile } from './life-cycle.ts';
import { previewSales, settleChoices } from './preview-sales.ts';
import { listImports, requireImport, requireWaiting } from './queries.ts';

export function importRoutes(route: Router): void {
  route('POST /brands/:brandId/sales-imports', async ({ desk, caller, uploads: [upload] }) => {
    const file = await uploadFile(desk, caller, upload, 'sales', (stored) => previewSales(desk, stored, {}));
    return { success: true, message: 'File uploaded', import: file };
  });

  route('GET /brands/:brandId/sales-imports', async ({ desk, caller }) => ({
    imports: await listImports(desk, caller.brand.id, 'sales'),
  }));

  route('GET /brands/:brandId/sales-imports/:importId', async ({ desk, caller, params }) => {
    const file = await requireImport(desk, caller.brand.id, 'sales', params.importId);
    return { import: file, problems: file.problems };
  });

  route('POST /brands/:brandId/sales-imports/:importId/preview', async ({ desk, caller, params, body }) => {
    const file = await requireWaiting(desk, caller.brand.id, 'sales', params.importId);
    return { preview: (await previewSales(desk, file, body)).preview };
  });

  route('POST /brands/:brandId/sales-imports/:importId/start', async ({ desk, caller, params, body }) => {
    const file = await requireWaiting(desk, caller.brand.id, 'sales', params.importId);
    const started = await startImport(desk, caller, file.id, await settleChoices(desk, file, body));
    return { success: true, message: 'Import started', import: started };
  });

  route('DELETE /brands/:brandId/sales-imports/:importId', async ({ desk, caller, params }) => {
    const file = await requireImport(desk, caller.brand.id, 'sales', params.importId);
    await stopImport(desk, caller, file);
    return { success: true, message: file.choices ? 'Import stopped' : 'File removed' };
  });
}

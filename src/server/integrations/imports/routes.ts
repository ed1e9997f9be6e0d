import type { Desk } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { conflict, invalid } from '#server/platform/refusal.ts';
import { startImport, stopImport, uploadFile } from './life-cycle.ts';
import { listImports, requireImport } from './queries.ts';
import { previewSales, settleChoices } from './preview-sales.ts';
import type { ImportRow } from './schema.ts';
import { fileIsGone } from './stored-file.ts';

async function requireWaiting(desk: Desk, brandId: number, importId: number): Promise<ImportRow> {
  const file = await requireImport(desk, brandId, importId);
  if (file.choices) throw conflict('This import has already been started.');
  if (file.status !== 'waiting') throw fileIsGone();
  return file;
}

export function importRoutes(route: Router): void {
  route('POST /brands/:brandId/sales-imports', async ({ desk, caller, uploads: [upload] }) => {
    if (!upload) throw invalid('Send a CSV file in the multipart field "files".', 'files');
    if (upload.bytes === 0) throw invalid('This file is empty.', 'files');
    const file = await uploadFile(desk, caller, upload, (stored) => previewSales(desk, stored, {}));
    return { success: true, message: 'File uploaded', import: file };
  });

  route('GET /brands/:brandId/sales-imports', async ({ desk, caller }) => ({
    imports: await listImports(desk, caller.brand.id),
  }));

  route('GET /brands/:brandId/sales-imports/:importId', async ({ desk, caller, params }) => {
    const file = await requireImport(desk, caller.brand.id, params.importId);
    return { import: file, problems: file.problems };
  });

  route('POST /brands/:brandId/sales-imports/:importId/preview', async ({ desk, caller, params, body }) => {
    const file = await requireWaiting(desk, caller.brand.id, params.importId);
    return { preview: (await previewSales(desk, file, body)).preview };
  });

  route('POST /brands/:brandId/sales-imports/:importId/start', async ({ desk, caller, params, body }) => {
    const file = await requireWaiting(desk, caller.brand.id, params.importId);
    const started = await startImport(desk, caller, file.id, await settleChoices(desk, file, body));
    return { success: true, message: 'Import started', import: started };
  });

  route('DELETE /brands/:brandId/sales-imports/:importId', async ({ desk, caller, params }) => {
    const file = await requireImport(desk, caller.brand.id, params.importId);
    await stopImport(desk, caller, file);
    return { success: true, message: file.choices ? 'Import stopped' : 'File removed' };
  });
}

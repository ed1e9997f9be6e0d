import type { Router } from '#server/platform/http/router.ts';
import { startImport, startUndoing, stopImport, uploadFile } from '../imports/life-cycle.ts';
import { listImports, requireImport, requireWaiting } from '../imports/queries.ts';
import { requireAnswered } from '../imports/questions.ts';
import type { ImportRow } from '../imports/schema.ts';
import { previewHistory } from './preview.ts';
import { rejectedFile } from './rejected.ts';

export function historyRoutes(route: Router): void {
  route(
    'POST /brands/:brandId/imports',
    async ({ desk, caller, uploads: [upload], body: { source, start = true, ...given } }) => {
      let begin: ((id: number) => Promise<ImportRow>) | undefined;
      const file = await uploadFile(desk, caller, upload, source, async (stored) => {
        // A program cannot be asked, so it gets the likeliest zone and encoding. A wrong order of day and month would be months out.
        const likeliest = {
          zone: caller.brand.business_hours?.time_zone ?? 'UTC',
          encoding: stored.encoding,
        };
        const choices = { ...(start && likeliest), ...given };
        const { preview, settled } = await previewHistory(desk, stored, choices);
        if (!start) return;
        requireAnswered(preview, choices);
        begin = (id) => startImport(desk, caller, id, settled, preview.headings);
      });
      return {
        success: true,
        message: begin ? 'Import started' : 'File uploaded',
        import: (await begin?.(file.id)) ?? file,
      };
    },
  );

  route('GET /brands/:brandId/imports', async ({ desk, caller }) => ({
    imports: await listImports(desk, caller.brand.id, 'history'),
  }));

  route('GET /brands/:brandId/imports/:importId', async ({ desk, caller, params }) => {
    const file = await requireImport(desk, caller.brand.id, 'history', params.importId);
    return { status: file.status, import: file, problems: file.problems };
  });

  route('GET /brands/:brandId/imports/:importId/rejected', async ({ desk, caller, params, reply }) => {
    const { content, headers } = rejectedFile(
      desk,
      await requireImport(desk, caller.brand.id, 'history', params.importId),
    );
    return reply.headers(headers).send(content);
  });

  route('POST /brands/:brandId/imports/:importId/preview', async ({ desk, caller, params, body }) => {
    const file = await requireWaiting(desk, caller.brand.id, 'history', params.importId);
    return { preview: (await previewHistory(desk, file, body)).preview };
  });

  route('POST /brands/:brandId/imports/:importId/start', async ({ desk, caller, params, body }) => {
    const file = await requireWaiting(desk, caller.brand.id, 'history', params.importId);
    const { preview, settled } = await previewHistory(desk, file, body);
    requireAnswered(preview, body);
    return {
      success: true,
      message: 'Import started',
      import: await startImport(desk, caller, file.id, settled, preview.headings),
    };
  });

  route('POST /brands/:brandId/imports/:importId/undo', async ({ desk, caller, params }) => {
    const file = await requireImport(desk, caller.brand.id, 'history', params.importId);
    return { success: true, message: 'Undoing the import', import: await startUndoing(desk, caller, file) };
  });

  route('DELETE /brands/:brandId/imports/:importId', async ({ desk, caller, params }) => {
    const file = await requireImport(desk, caller.brand.id, 'history', params.importId);
    await stopImport(desk, caller, file);
    return { success: true, message: file.choices ? 'Import stopped' : 'File removed' };
  });
}

import contentDisposition from 'content-disposition';
import { and, eq } from 'drizzle-orm';
import type { Desk } from '../desk/desk.ts';
import type { Router } from '../http/router.ts';
import { phrase } from '../languages/say.ts';
import { notFound, type Refusal } from '../refusal.ts';
import { StorageError } from '../storage/file-store.ts';
import { isSigned } from './links.ts';
import { previewOf, typeOfPreview } from './previews.ts';
import { files, isServed } from './schema.ts';

const gone = (): Refusal => notFound(phrase('refusal.imageGone'));

/** Whether an article that anyone may read shows this file. */
export type IsPublished = (
  desk: Desk,
  file: typeof files.$inferSelect,
  articleId: number,
) => Promise<boolean>;

export function fileRoutes(route: Router, isPublished: IsPublished): void {
  route('GET /files/:key', async ({ desk, params: { key }, query, request, reply }) => {
    const [file] = await desk.db
      .select()
      .from(files)
      .where(and(eq(files.key, key), isServed(desk)));
    if (!file) throw gone();
    const isShown = query.article !== undefined && (await isPublished(desk, file, query.article));
    if (!(file.is_public || isShown || isSigned(desk, key, query))) throw gone();
    const goneIfMissing = (err: unknown): never => {
      if (!(err instanceof StorageError && err.isMissing)) throw err;
      request.log.error({ err }, 'A stored file is missing');
      throw gone();
    };
    const caching = {
      'cache-control': file.is_public ? 'public, max-age=31536000, immutable' : 'private, max-age=3600',
    };
    if (query.preview) {
      const preview = await previewOf(desk, key, file.brand_id).catch(goneIfMissing);
      return reply.headers({ ...caching, 'content-type': typeOfPreview(preview) }).send(preview);
    }
    const content = await desk.files.read(key).catch(goneIfMissing);
    return reply
      .headers({
        ...caching,
        'content-type': file.content_type,
        'content-length': file.bytes,
        'content-disposition': contentDisposition(file.original_name, { type: 'inline' }),
      })
      .send(content);
  });
}

import contentDisposition from 'content-disposition';
import { and, eq, gt, isNull, or } from 'drizzle-orm';
import { notFound } from '#server/platform/http/errors.ts';
import type { Router } from '../access/router.ts';
import { isSigned } from './links.ts';
import { files } from './schema.ts';

export function fileRoutes(route: Router): void {
  route('GET /files/:key', async ({ desk, params: { key }, query, reply }) => {
    const held = or(isNull(files.discard_at), gt(files.discard_at, desk.clock.now()));
    const [file] = await desk.db
      .select()
      .from(files)
      .where(and(eq(files.key, key), held));
    if (!file || !(file.is_public || isSigned(desk, key, query))) {
      throw notFound('This image is gone, or its link has expired. Reload the page that showed it.');
    }
    const content = await desk.files.read(key);
    return reply
      .headers({
        'content-type': file.content_type,
        'content-length': file.bytes,
        'content-disposition': contentDisposition(file.original_name, { type: 'inline' }),
        'cache-control': file.is_public ? 'public, max-age=31536000, immutable' : 'private, max-age=3600',
      })
      .send(content);
  });
}

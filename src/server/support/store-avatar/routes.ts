import { createReadStream } from 'node:fs';
import { changeBrand, saveBrand } from '#server/brands/brand/change-brand.ts';
import type { Router } from '#server/platform/http/router.ts';
import { notFound } from '#server/platform/refusal.ts';
import { revokeAvatar } from './pairing.ts';
import { isProgramPacked, PACKED_FILE } from './program.ts';
import { describeAvatar } from './state.ts';

export function storeAvatarRoutes(route: Router): void {
  route('GET /brands/:brandId/channel-settings', ({ caller }) => caller.brand);

  route('PATCH /brands/:brandId/channel-settings', async ({ desk, caller, body }) => ({
    ...(await saveBrand(desk, caller, body)),
    success: true,
    message: 'Channel settings saved successfully',
  }));

  route('GET /brands/:brandId/store-avatar', async ({ desk, caller }) => ({
    avatar: await describeAvatar(desk, caller.brand.id),
    has_program: isProgramPacked(),
  }));

  route('DELETE /brands/:brandId/store-avatar', async ({ desk, caller }) => {
    await changeBrand(desk, caller, 'store-avatar', async (tx, actor) => {
      if (!(await revokeAvatar(tx, actor))) throw notFound('This brand has no avatar.');
    });
    return { success: true, message: "The store's avatar was disconnected." };
  });

  route('GET /store-avatar/:version/rezdesk-avatar.tgz', ({ reply }) => {
    if (!isProgramPacked())
      throw notFound("The avatar's program is not built. The desk's operator must run: npm run avatar");
    return reply
      .type('application/gzip')
      .header('cache-control', 'no-cache')
      .send(createReadStream(PACKED_FILE));
  });
}

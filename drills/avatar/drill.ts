import { api } from '../support/api.ts';
import { assemble, populate } from '../support/cast.ts';
import { DeskProcess } from '../support/desk-process.ts';
import type { Stage } from '../support/stage.ts';
import { packedProgram } from './packed.ts';
import { randomKills } from './random-kills.ts';

export async function storeAvatar(stage: Stage): Promise<void> {
  const desk = await DeskProcess.create(stage);
  await populate(desk);
  await desk.start();
  const cast = await assemble(desk.url);
  const asOwner = { token: cast.token, params: { brandId: cast.brandId } };
  await api(desk.url, 'PATCH /brands/:brandId/channel-settings', {
    ...asOwner,
    body: { im_tickets_enabled: true },
  });
  const { code, script } = await api(desk.url, 'POST /brands/:brandId/pairing-codes', {
    ...asOwner,
    body: { kind: 'store_avatar' },
  });
  await packedProgram(stage, script);
  await randomKills(stage, desk, cast, code);
}

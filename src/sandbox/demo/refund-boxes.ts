import { inScript, type Ceilings } from '#server/commerce/boxes/pairing.ts';
import { invalid } from '#server/platform/refusal.ts';
import type { GridAvatar } from '../grid/grid.ts';
import { rezAndPair } from './acts.ts';
import type { World } from './world.ts';

export function rezRefundBox(
  world: World,
  owner: GridAvatar,
  code: string,
  ceilings: Ceilings,
): Promise<string> {
  const wrongCode = invalid('That code is wrong, used, or not for a refund box.', 'code');
  return rezAndPair(world, owner, { kind: 'refund-box', code, numbers: inScript(ceilings) }, wrongCode);
}

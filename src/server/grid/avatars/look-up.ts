import { asTypedPlainly, isUuid, toUsername } from '#contracts/grid/avatars/names.ts';
import { DAY, later } from '#contracts/platform/time.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { phrase } from '#server/platform/languages/say.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { askRelay, relayOffline } from '../outbox/outbox.ts';
import { knownAvatar, rememberAvatar, type Avatar } from './queries.ts';

/** Avatars can be renamed, so an older answer is asked for again. */
const NAME_LIFETIME = 7 * DAY;

export type LookUp = { result: 'found'; avatar: Avatar } | { result: 'not_found' | 'relay_offline' };

/** May wait for the relay, so call it outside any transaction. */
export async function lookUpAvatar(desk: Desk, nameOrUuid: string, brandId?: number): Promise<LookUp> {
  const text = asTypedPlainly(nameOrUuid);
  const question = isUuid(text) ? text : toUsername(text);
  if (!question) return { result: 'not_found' };

  const known = await knownAvatar(desk, question);
  const fresh = known && later(known.resolved_at, NAME_LIFETIME) > desk.clock.now();
  const answer = fresh ? undefined : await askRelay(desk, question, brandId);
  if (answer?.found) return { result: 'found', avatar: await rememberAvatar(desk, answer) };
  if (known) return { result: 'found', avatar: { uuid: known.uuid, name: known.name } };
  return { result: answer ? 'not_found' : 'relay_offline' };
}

/** Like `lookUpAvatar`, and refuses the request unless the avatar is found. */
export async function requireAvatar(
  desk: Desk,
  nameOrUuid: string,
  field: string,
  brandId?: number,
): Promise<Avatar> {
  const found = await lookUpAvatar(desk, nameOrUuid, brandId);
  if (found.result === 'found') return found.avatar;
  if (found.result === 'relay_offline') throw relayOffline();
  throw new Refusal(404, 'avatar_not_found', phrase('refusal.noAvatar'), {
    field,
  });
}

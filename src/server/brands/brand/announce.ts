import type { Desk } from '#server/platform/desk/desk.ts';
import { sendLive } from '#server/platform/live/live-channel.ts';
import { teamOf } from './queries.ts';

/** Has the team's open pages reload what they show of a brand. Name anyone who has just left in `also`. */
export async function announceBrandChange(desk: Desk, brandId: number, also: number[] = []): Promise<void> {
  const userIds = [...(await teamOf(desk, brandId)).map(({ user }) => user.id), ...also];
  sendLive(
    desk,
    userIds.map((id) => `user:${id}` as const),
    { type: 'brand', brandId },
  );
}

import type { BrandTopic } from '#contracts/platform/live.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { sendLive } from '#server/platform/live/live-channel.ts';
import { teamOf } from './queries.ts';

/** Has these people's open pages reload one part of what they show of a brand. */
export function announceTo(desk: Desk, userIds: number[], brandId: number, topic: BrandTopic): void {
  sendLive(
    desk,
    userIds.map((id) => `user:${id}` as const),
    { type: 'brand', brandId, ...(topic !== 'brand' && { topic }) },
  );
}

export async function announceBrandChange(desk: Desk, brandId: number, topic: BrandTopic): Promise<void> {
  const userIds = (await teamOf(desk, brandId)).map(({ user }) => user.id);
  announceTo(desk, userIds, brandId, topic);
}

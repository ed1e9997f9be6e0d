import type { Desk } from '#server/platform/desk.ts';

export async function sweepInvitations(_desk: Desk): Promise<void> {}

import type { Desk } from '#server/platform/desk.ts';

export async function sweepNotifications(_desk: Desk): Promise<void> {}

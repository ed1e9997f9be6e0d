import type { Desk } from '#server/platform/desk.ts';

export async function sweepSnoozes(_desk: Desk): Promise<void> {}

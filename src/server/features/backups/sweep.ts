import type { Desk } from '#server/platform/desk.ts';

export async function sweepBackups(_desk: Desk): Promise<void> {}

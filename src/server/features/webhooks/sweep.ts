import type { Desk } from '#server/platform/desk.ts';

export async function sweepWebhooks(_desk: Desk): Promise<void> {}

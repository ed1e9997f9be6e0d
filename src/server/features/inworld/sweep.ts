import type { Desk } from '#server/platform/desk.ts';

export async function sweepInworld(_desk: Desk): Promise<void> {}

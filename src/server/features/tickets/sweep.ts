import type { Desk } from '#server/platform/desk.ts';

export async function sweepTickets(_desk: Desk): Promise<void> {}

import type { Role } from '#contracts/platform/roles.ts';

const password = 'Sample-Desk-7';

/** The demo's made-up team. The last name marks them as samples. */
export const SAMPLE_STAFF: { name: string; role: Role; password: string }[] = [
  { name: 'Odette Sample', role: 'owner', password },
  { name: 'Caspian Sample', role: 'co-owner', password },
  { name: 'Marlowe Sample', role: 'manager', password },
  { name: 'Rhea Sample', role: 'representative', password },
];

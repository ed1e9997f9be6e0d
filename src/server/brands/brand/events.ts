import type { Role } from '#contracts/platform/roles.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import type { ActingMember } from './change-brand.ts';
import type { BrandRow } from './schema.ts';

export type BrandEvent = { brand: BrandRow } & (
  | { type: 'created'; owner: UserRow }
  /** The membership still stands, with all that hangs from it. */
  | { type: 'member-leaving'; actor: ActingMember; member: UserRow }
  | { type: 'member-left'; actor: ActingMember; member: UserRow; successorId: number | undefined }
  | { type: 'role-changed'; member: UserRow; role: Role }
  | { type: 'secret-regenerated' | 'renamed' }
  /** Its promised response time or its business hours. */
  | { type: 'promise-changed' }
);

declare module '#server/platform/desk/desk.ts' {
  interface Subjects {
    brand: BrandEvent;
  }
}

import type { Role } from '#contracts/platform/roles.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import type { UserRow } from '#server/identity/auth/schema.ts';
import type { CustomerRow } from '../customers/schema.ts';

export interface Staff {
  brand: BrandRow;
  user: UserRow;
  role: Role;
  customer?: undefined;
  rule?: undefined;
}

export interface ActingCustomer {
  brand: BrandRow;
  customer: CustomerRow;
  user?: undefined;
  rule?: undefined;
}

/** The desk acting by itself, as a sweep does. */
export interface Automatic {
  brand: BrandRow;
  user?: undefined;
  customer?: undefined;
  /** The brand's rule that it follows. */
  rule?: { name: string };
}

export type ActingRule = Automatic & Required<Pick<Automatic, 'rule'>>;

/** Whoever acts on a brand's tickets. The caller of a member's or a customer's route is one. */
export type Actor = Staff | ActingCustomer | Automatic;

export function nameOf(actor: Actor): string | null {
  return (actor.user ?? actor.customer)?.avatar_name ?? null;
}

/** Who reads back what a member has just saved. A rule may since have put the ticket out of their reach. */
export const afterRules = (staff: Staff): Actor => (staff.brand.rules_stamp ? { brand: staff.brand } : staff);

import type { RouteKey } from '#contracts/index.ts';
import type { Role } from '#contracts/platform/roles.ts';
import type { TestDesk } from './desk.ts';
import type { TestBrand, TestCustomer, TestUser } from './factories.ts';

/** A new brand with one member in each role, and a customer. A relay counts as online. */
export interface Scene {
  t: TestDesk;
  brand: TestBrand;
  staff: Record<Role, TestUser>;
  customer: TestCustomer;
  /** The member who will make the call: the owner, where the caller is none of the staff. */
  actor: TestUser;
}

export interface AccessRow {
  /** Who must succeed: a role and those above it, the customer, the operator, or everyone. Anyone else must be refused. */
  allowed: Role | 'customer' | 'operator' | 'everyone';
  /** Where the body names records: the status when they are another brand's. Nothing may change either way. */
  foreignBody?: number;
  /** Sets up what the call needs. `params` fills the path, apart from the brand's id. */
  prepare?: (scene: Scene) => Request | Promise<Request>;
}

export interface Request {
  params?: Record<string, string | number>;
  query?: string;
  body?: unknown;
}

/** Each feature with brand routes exports one of these as `rows`, from `testing/access-rows.ts`. */
export type AccessRows = Partial<Record<RouteKey, AccessRow>>;

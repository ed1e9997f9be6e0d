import { contracts, type RouteKey } from './index.ts';
import type { Topic } from './platform/live.ts';
import { ROLES } from './platform/roles.ts';
import type { Contract } from './platform/route.ts';

/** What the browser must know of a route. One that needs none of it is left out of the table. */
export interface RouteFacts {
  forCustomer?: true;
  idempotent?: true;
  outdatedBy?: Topic[];
}

function factsOf({ scope, idempotent, outdatedBy }: Contract): RouteFacts {
  const byAccess: Topic[] = outdatedBy?.length && ROLES.some((role) => role === scope) ? ['access'] : [];
  const topics = [...new Set([...(outdatedBy ?? []), ...byAccess])];
  return {
    ...(scope === 'customer' && { forCustomer: true }),
    ...(idempotent && { idempotent }),
    ...(topics.length > 0 && { outdatedBy: topics }),
  };
}

/** The web build swaps this module for its value, so no schema reaches the browser. */
export const ROUTE_TABLE: Partial<Record<RouteKey, RouteFacts>> = Object.fromEntries(
  Object.entries<Contract>(contracts)
    // `refresh` knows the console's reads by their path, so that no customer downloads a list of them.
    .filter(
      ([key, { outdatedBy }]) => !(key.startsWith('GET /operator/') && outdatedBy?.join() === 'operator'),
    )
    .map(([key, contract]) => [key, factsOf(contract)] as const)
    .filter(([, facts]) => Object.keys(facts).length > 0),
);

import type { CustomerRow } from './schema.ts';

export type CustomerEvent = { customer: CustomerRow } & (
  | { type: 'arrived' | 'renamed' }
  /** `isPublic` is whether the customer can see what changed. */
  | { type: 'changed'; isPublic: boolean }
);

declare module '#server/platform/desk/desk.ts' {
  interface Subjects {
    customer: CustomerEvent;
  }
}

/** The query string. Every value is text. */
export type Search = Record<string, string | undefined>;

/**
 * A page may export this as `prefetch`, to start its requests when a link to it is hovered or followed. If it returns a
 * promise, the last page stays until that settles.
 */
export type Prefetch = (at: {
  params: { brandId: number; ticketId: number };
  search: Search;
  path: string;
}) => Promise<unknown> | void;

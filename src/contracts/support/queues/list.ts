export const TICKETS_PER_PAGE = 25;
export const MAX_TICKETS_PER_PAGE = 100;
/** A search counts its matches up to here, and then only says that there are more. */
export const SEARCH_TOTAL_CAP = 1000;

export const SORT_KEYS = ['id', 'customer', 'subject', 'status', 'priority', 'agent', 'updated_at'] as const;
export type SortKey = (typeof SORT_KEYS)[number];

/** A leading minus means descending. */
export type Sort = SortKey | `-${SortKey}`;
export const SORTS = SORT_KEYS.flatMap((key): Sort[] => [key, `-${key}`]);
export const DEFAULT_SORT = '-updated_at' satisfies Sort;

export const NOTHING_TO_ARCHIVE =
  'No tickets can be archived or unarchived. Only closed tickets can be archived, and only archived tickets can be unarchived.';

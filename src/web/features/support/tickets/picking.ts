import { createStore } from '#web/lib/store.ts';

export type Picking = 'status' | 'priority' | 'assignee' | 'tags' | 'snooze' | 'merge';

/** The picker that is open over the ticket page. The header, the side panel and the keys all open them. */
export const picking = createStore<Picking | undefined>(undefined);

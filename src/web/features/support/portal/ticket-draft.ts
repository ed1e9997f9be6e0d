import { parseStored, storedText, useStore, type Store } from '#web/lib/store.ts';

/** What has been typed into the ticket form, by field. A topic's fields are `answers.<id>`. */
export type TicketDraft = Record<string, string | undefined>;

/** There is one for all topics, so that a change of mind costs no typing. */
export const ticketDraftKey = (writer: string, brandId: number): string =>
  `customer-${writer}:brand-${brandId}:ticket`;

const storeOf = (key: string): Store<string | null> => storedText(`draft:${key}`);

export const useTicketDraft = (key: string): TicketDraft =>
  parseStored<TicketDraft>(useStore(storeOf(key))) ?? {};

export function editTicketDraft(key: string, edit: (draft: TicketDraft) => TicketDraft): void {
  const edited = edit(parseStored<TicketDraft>(storeOf(key).get()) ?? {});
  storeOf(key).set(Object.values(edited).some(Boolean) ? JSON.stringify(edited) : null);
}

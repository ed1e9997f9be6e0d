-- Each engine's own setting now decides: see `support/search/merge-pending.ts`.
ALTER INDEX ticket_words_search RESET (gin_pending_list_limit);

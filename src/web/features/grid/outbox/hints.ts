/** Shown wherever someone waits for an IM, because the grid drops one without telling anybody. */
export const IF_NO_IM = 'If nothing comes, leave Do Not Disturb and unblock Rezdesk Relay: both swallow IMs.';

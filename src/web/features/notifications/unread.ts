/** Unread tickets by brand id. */
export function useUnreadCounts(): Map<number, number> {
  return new Map();
}

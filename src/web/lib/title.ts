import { useEffect } from 'react';

const parts = { title: 'Rezdesk', unread: 0 };

function show(change: Partial<typeof parts>): void {
  const { title, unread } = Object.assign(parts, change);
  document.title = unread > 0 ? `(${unread}) ${title}` : title;
}

export function useTitle(title: string, site = 'Rezdesk'): void {
  useEffect(() => show({ title: `${title} · ${site}` }), [title, site]);
}

export function useUnreadInTitle(unread: number): void {
  useEffect(() => {
    show({ unread });
    return () => show({ unread: 0 });
  }, [unread]);
}

import { useEffect } from 'react';
import { useSiteName } from './site-name.ts';

const parts = { title: document.title, unread: 0 };

function show(change: Partial<typeof parts>): void {
  const { title, unread } = Object.assign(parts, change);
  document.title = unread > 0 ? `(${unread}) ${title}` : title;
}

export function useTitle(title: string, owner?: string): void {
  const siteName = useSiteName();
  const site = owner ?? siteName;
  useEffect(() => show({ title: `${title} · ${site}` }), [title, site]);
}

export function useUnreadInTitle(unread: number): void {
  useEffect(() => {
    show({ unread });
    return () => show({ unread: 0 });
  }, [unread]);
}

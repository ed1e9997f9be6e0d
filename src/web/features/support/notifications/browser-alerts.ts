import { useNavigate } from '@tanstack/react-router';
import { useEffect } from 'react';
import { heardNotification } from '#web/lib/live.ts';
import { storedText, useStore, type Store } from '#web/lib/store.ts';

/** Set for a member who has asked for them in this browser. */
export const browserAlerts = (userId: number): Store<string | null> => storedText(`browserAlerts:${userId}`);

/** Shows the bell's news as the browser's own notifications, while this window is not the one in use. */
export function useBrowserAlerts(userId: number): void {
  const navigate = useNavigate();
  const isOn = useStore(browserAlerts(userId)) !== null;
  useEffect(() => {
    if (!isOn) return undefined;
    return heardNotification.subscribe(() => {
      const news = heardNotification.get();
      if (!news || document.hasFocus() || Notification.permission !== 'granted') return;
      // Every open tab hears it, and the tag makes their alerts one.
      const alert = new Notification(news.message, { tag: `notification-${news.id}` });
      alert.addEventListener('click', () => {
        window.focus();
        alert.close();
        void navigate({ href: news.link ?? '/notifications' });
      });
    });
  }, [isOn, navigate]);
}

import { useState, type ReactNode } from 'react';
import { useStore } from '#web/lib/store.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Switch } from '#web/ui/Switch.tsx';
import { browserAlerts } from './browser-alerts.ts';

/** Shows a first notification, as a phone's browser may grant them and still not show a page's. Returns what went wrong. */
async function tryOne(): Promise<string | undefined> {
  try {
    if ((await Notification.requestPermission()) !== 'granted')
      return 'This browser blocks them. Allow notifications in its settings for this site, and try again.';
    new Notification('Browser notifications are on').addEventListener('click', () => window.focus());
    return undefined;
  } catch {
    return 'This browser cannot show notifications.';
  }
}

export function BrowserAlertsSwitch({ userId }: { userId: number }): ReactNode {
  const store = browserAlerts(userId);
  const isOn = useStore(store) !== null && Notification.permission === 'granted';
  const [problem, setProblem] = useState<string>();
  const change = async (on: boolean): Promise<void> => {
    const refusal = on ? await tryOne() : undefined;
    setProblem(refusal);
    store.set(on && !refusal ? String(Date.now()) : null);
  };
  return (
    <>
      <Switch
        label="Browser notifications"
        description="In this browser, while the desk is open and you are in another window."
        checked={isOn}
        onChange={change}
      />
      <FormError message={problem} />
    </>
  );
}

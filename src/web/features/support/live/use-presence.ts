import { useEffect, useRef, useState } from 'react';
import type { Presence, PresenceState } from '#contracts/platform/live.ts';
import { SECOND } from '#contracts/platform/time.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { announcer, heardPresence } from '#web/lib/live.ts';
import { useStore } from '#web/lib/store.ts';

const HEARTBEAT = 15 * SECOND;
/** Two missed heartbeats. */
const EXPIRY = 40 * SECOND;
const TYPING_PAUSE = 8 * SECOND;

interface Room {
  typed: () => void;
  paused: () => void;
  leave: () => void;
}

/** Says what this tab does in a ticket, and keeps track of what other tabs say. */
function enter(
  ticketId: number,
  say: (state: PresenceState) => void,
  show: (tabs: Presence[]) => void,
): Room {
  const tabs = new Map<string, Presence & { expiry: number }>();
  let typing: number | undefined;
  const repeat = (): void => {
    if (!document.hidden) say(typing ? 'typing' : 'viewing');
  };
  const paused = (): void => {
    if (!typing) return;
    window.clearTimeout(typing);
    typing = undefined;
    repeat();
  };
  const forget = (tab: string): void => {
    window.clearTimeout(tabs.get(tab)?.expiry);
    tabs.delete(tab);
    show([...tabs.values()]);
  };
  const stopHearing = heardPresence.subscribe(() => {
    const heard = heardPresence.get();
    if (heard?.ticketId !== ticketId) return;
    if (heard.state === 'left') return forget(heard.tab);
    window.clearTimeout(tabs.get(heard.tab)?.expiry);
    tabs.set(heard.tab, { ...heard, expiry: window.setTimeout(() => forget(heard.tab), EXPIRY) });
    show([...tabs.values()]);
    if (heard.state === 'arrived') repeat();
  });
  const comeOrGo = (): void => say(document.hidden ? 'left' : 'arrived');
  const heartbeat = window.setInterval(repeat, HEARTBEAT);
  document.addEventListener('visibilitychange', comeOrGo);
  comeOrGo();
  return {
    typed() {
      if (!typing) say('typing');
      window.clearTimeout(typing);
      typing = window.setTimeout(paused, TYPING_PAUSE);
    },
    paused,
    leave() {
      stopHearing();
      document.removeEventListener('visibilitychange', comeOrGo);
      window.clearInterval(heartbeat);
      window.clearTimeout(typing);
      for (const tab of tabs.keys()) forget(tab);
      say('left');
    },
  };
}

/** The teammates who have this ticket open, each once. Call `typed` at every keystroke. */
export function usePresence(
  { brand_id: brandId, id: ticketId }: Ticket,
  hasDraft: boolean,
): {
  others: Presence[];
  typed: () => void;
} {
  const announce = useStore(announcer);
  const [tabs, setTabs] = useState<Presence[]>([]);
  const room = useRef<Room>(undefined);
  useEffect(() => {
    room.current =
      announce &&
      enter(ticketId, (state) => announce({ type: 'presence', brandId, ticketId, state }), setTabs);
    return room.current?.leave;
  }, [announce, brandId, ticketId]);
  useEffect(() => {
    if (!hasDraft) room.current?.paused();
  }, [hasDraft]);
  const typistsLast = [...tabs, ...tabs.filter(({ state }) => state === 'typing')];
  return {
    others: [...new Map(typistsLast.map((tab) => [tab.user.id, tab])).values()],
    typed: () => room.current?.typed(),
  };
}

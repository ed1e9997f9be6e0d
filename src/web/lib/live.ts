import { useEffect } from 'react';
import {
  LIVE_CLOSE,
  LIVE_PATH,
  type Announcement,
  type LiveMessage,
  type Presence,
  type Topic,
} from '#contracts/platform/live.ts';
import type { Notification as Notice } from '#contracts/platform/notifications.ts';
import { SECOND } from '#contracts/platform/time.ts';
import { queryClient, refresh } from './queries.ts';
import { createStore, useStore, type Store } from './store.ts';

const POLL_INTERVAL = 30 * SECOND;
const GATHER_MS = 100;
const PAINT_MS = 40;
const HEAD_START_MS = 250;
const LONGEST_PAUSE = 15 * SECOND;
const REFUSALS: number[] = Object.values(LIVE_CLOSE);

type Change = Exclude<LiveMessage, { type: 'ready' | 'presence' }>;

function topicOf(change: Change): Topic {
  if (change.type === 'brand') return change.topic ?? 'brand';
  return change.type === 'notification' ? 'notifications' : change.type;
}

/** An open ticket is what its reader waits for, so the counts around it follow once it is painted. */
async function refreshThreadFirst(about: Parameters<typeof refresh>[1]): Promise<void> {
  await Promise.race([
    refresh('ticket', { ...about, only: 'one ticket' }),
    new Promise((done) => setTimeout(done, HEAD_START_MS)),
  ]);
  setTimeout(() => void refresh('ticket', { ...about, only: 'the rest' }), PAINT_MS);
}

const gathered: Change[] = [];
let isGathering = false;

/** A change shows at once. A bulk action sends a message for each ticket, so those that follow share a reload. */
function refreshGathered(): void {
  const changes = gathered.splice(0);
  isGathering = changes.length > 0;
  if (isGathering) setTimeout(refreshGathered, GATHER_MS);
  for (const topic of new Set(changes.map(topicOf))) {
    const [first, ...more] = changes.filter((change) => topicOf(change) === topic);
    const about = first && 'brandId' in first && more.length === 0 ? first : {};
    void (topic === 'ticket' ? refreshThreadFirst(about) : refresh(topic, about));
  }
}

function gather(change: Change): void {
  gathered.push(change);
  if (!isGathering) refreshGathered();
}

/** True from losing the live channel until it is back. */
export const isLiveDown = createStore(false);

/** Sends on the live channel. It is missing while the channel is down, and new each time it is back. */
export const announcer = createStore<((announcement: Announcement) => void) | undefined>(undefined);

/** The last that was heard of a teammate. Subscribe to hear each message. */
export const heardPresence = createStore<Presence | undefined>(undefined);

/** The latest notification. Subscribe to hear each. */
export const heardNotification = createStore<Notice | undefined>(undefined);

/** Keeps a socket open, polls while it is not, and reloads everything after a gap. Returns how to stop. */
function connect(token: string, onRefused: () => void): () => void {
  let socket: WebSocket;
  let failures = 0;
  let retry: number | undefined;

  const open = (): void => {
    socket = new WebSocket(`${location.origin.replace('http', 'ws')}${LIVE_PATH}?token=${token}`);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as LiveMessage;
      if (message.type === 'presence') return heardPresence.set(message);
      if (message.type === 'notification') heardNotification.set(message.notification);
      if (message.type !== 'ready') {
        gather(message);
        return;
      }
      // Even a first connection opens after the page's first requests were answered.
      void (failures > 0 ? queryClient.invalidateQueries() : refresh(['ticket', 'notifications']));
      failures = 0;
      isLiveDown.set(false);
      announcer.set((announcement) => {
        if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(announcement));
      });
    };
    socket.onclose = ({ code }) => {
      announcer.set(undefined);
      if (REFUSALS.includes(code)) return onRefused();
      isLiveDown.set(true);
      retry = window.setTimeout(open, Math.min(LONGEST_PAUSE, SECOND * 2 ** failures++));
    };
  };
  const hangUp = (): void => {
    window.clearTimeout(retry);
    announcer.set(undefined);
    socket.onclose = null;
    socket.close();
  };
  // A socket that lived through a lost connection may be dead without knowing it.
  const reopen = (): void => {
    hangUp();
    failures = 1;
    open();
  };

  open();
  window.addEventListener('online', reopen);
  const poll = window.setInterval(() => {
    if (socket.readyState !== WebSocket.OPEN) void refresh(['ticket', 'notifications']);
  }, POLL_INTERVAL);
  return () => {
    hangUp();
    window.removeEventListener('online', reopen);
    window.clearInterval(poll);
    isLiveDown.set(false);
  };
}

/** Keeps the query cache up to date for a session. When the server ends the session, its token is dropped. */
export function useLiveChannel(session: Store<string | null>): void {
  const token = useStore(session);
  useEffect(() => (token ? connect(token, () => session.set(null)) : undefined), [token, session]);
}

import { SECOND } from '#contracts/platform/time.ts';
import { randomKey } from '../crypto.ts';
import { openBroadcast } from '../database/notify.ts';
import type { Desk } from '../desk/desk.ts';
import type { DeskEvent } from '../desk/events.ts';

/** Events wait this long for others, so that a busy desk sends few notifications. */
const GATHER_MS = 10;
const HEARTBEAT = 2 * SECOND;
const HEARTBEATS_MISSED = 5;

interface Batch {
  from: string;
  events: DeskEvent[];
  /** The sender is stopping, and has sent everything. */
  isLast: boolean;
}

function parseBatch(text: string): Batch | undefined {
  try {
    const batch = JSON.parse(text) as Batch;
    return Array.isArray(batch.events) ? batch : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Passes this process's events to the others on its database, and theirs to it. Events can be lost with a
 * connection, or with a process that dies just after a commit. Either way, every process that may have missed one
 * gets `events-missed`. Returns the function that stops it.
 */
export async function shareEvents(
  { events, log, clock }: Pick<Desk, 'events' | 'log' | 'clock'>,
  databaseUrl: string,
): Promise<() => Promise<void>> {
  const self = randomKey();
  const fromElsewhere = new WeakSet<DeskEvent>();
  /** For each other process, our heartbeats since we last heard it. */
  const silences = new Map<string, number>();
  const gathered: DeskEvent[] = [];
  let gathering: NodeJS.Timeout | undefined;

  const emitHere = (event: DeskEvent): void => {
    fromElsewhere.add(event);
    events.emit(event);
  };

  const broadcast = await openBroadcast(databaseUrl, {
    onText(text) {
      const batch = parseBatch(text);
      if (!batch) return;
      if (batch.isLast) silences.delete(batch.from);
      else silences.set(batch.from, 0);
      for (const event of batch.events) emitHere(event);
    },
    onLost() {
      silences.clear();
      log.warn('Lost the connection that carries live events. Reconnecting');
    },
    onReconnect() {
      log.info('The connection that carries live events is back');
      events.emit({ type: 'events-missed' });
    },
  });

  function flush(isLast = false): Promise<void> {
    clearTimeout(gathering);
    gathering = undefined;
    return broadcast.send(JSON.stringify({ from: self, events: gathered.splice(0), isLast } satisfies Batch));
  }

  const stopListening = events.listen((event) => {
    if (event.type === 'stopping' || fromElsewhere.has(event)) return;
    gathered.push(event);
    gathering ??= setTimeout(() => void flush(), GATHER_MS);
  });

  let cancelBeat: () => void;
  function beat(): void {
    cancelBeat = clock.after(HEARTBEAT, beat);
    void flush();
    for (const [other, missed] of silences) {
      silences.set(other, missed + 1);
      if (missed < HEARTBEATS_MISSED) continue;
      silences.delete(other);
      log.warn('Another process of this desk has gone silent');
      emitHere({ type: 'events-missed' });
    }
  }
  beat();

  return async () => {
    stopListening();
    cancelBeat();
    await flush(true);
    await broadcast.close();
  };
}

import type pg from 'pg';
import { SECOND } from '#contracts/platform/time.ts';
import { LISTENER_NAME } from './engine.ts';
import { connectClient } from './postgres.ts';

const CHANNEL = 'rezdesk';
/** A payload must stay under 8,000 bytes, and a code point takes four at most. */
const PIECES = /[^]{1,1990}/gu;
const SHORT_BYTES = 7900;
const RETRY_PAUSE = SECOND / 2;

export interface Broadcast {
  /** Reaches every other listener, unless the connection is lost, which `onReconnect` then tells of. */
  send(text: string): Promise<void>;
  close(): Promise<void>;
}

interface Listener {
  onText(text: string): void;
  onLost(): void;
  onReconnect(): void;
}

/** Each piece starts with how many follow it, which also keeps PostgreSQL from dropping one as a duplicate. */
function cut(text: string): string[] {
  const pieces = Buffer.byteLength(text) <= SHORT_BYTES ? [text] : (text.match(PIECES) ?? []);
  return pieces.map((piece, index) => `${pieces.length - index - 1} ${piece}`);
}

/** Carries texts of any length between processes by LISTEN and NOTIFY, on one connection that it keeps open. */
export async function openBroadcast(url: string, listener: Listener): Promise<Broadcast> {
  let current: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  async function connect(): Promise<void> {
    const client = await connectClient(url, LISTENER_NAME, { query_timeout: 10 * SECOND });
    try {
      const { rows } = await client.query<{ pid: number }>('select pg_backend_pid() as pid');
      let text = '';
      client.on('notification', ({ processId, payload = '' }) => {
        if (processId === rows[0]?.pid) return;
        // One transaction's notifications arrive together and in order.
        text += payload.slice(payload.indexOf(' ') + 1);
        if (!payload.startsWith('0 ')) return;
        listener.onText(text);
        text = '';
      });
      await client.query(`listen ${CHANNEL}`);
    } catch (error) {
      void client.end();
      throw error;
    }
    if (closed) return client.end();
    current = client.once('end', () => drop(client));
  }

  function reconnect(): void {
    if (closed) return;
    retry = setTimeout(
      () => void connect().then(() => closed || listener.onReconnect(), reconnect),
      RETRY_PAUSE,
    );
  }

  function drop(client: pg.Client): void {
    if (current !== client) return;
    current = undefined;
    void client.end();
    listener.onLost();
    reconnect();
  }

  async function notify(text: string, client: pg.Client | undefined): Promise<void> {
    await client
      ?.query(`select pg_notify('${CHANNEL}', piece) from unnest($1::text[]) piece`, [cut(text)])
      .catch(() => drop(client));
  }

  await connect();
  let sent = Promise.resolve();
  return {
    send: (text) => (sent = sent.then(() => notify(text, current))),
    async close() {
      closed = true;
      clearTimeout(retry);
      const client = current;
      current = undefined;
      await client?.end();
    },
  };
}

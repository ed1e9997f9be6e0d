import { randomUUID } from 'node:crypto';
import type { SandboxMessage } from '#contracts/app/sandbox/routes.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { byteLength } from '#contracts/platform/text.ts';
import { DAY } from '#contracts/platform/time.ts';
import type { Arrival, Incoming, Listener, Notecard, Resident, Session, Viewer } from '../avatar/program.ts';
import { OFFLINE_QUEUE, type Grid, type GridAvatar } from './grid.ts';

/** Linden Lab's limit for a scripted agent. */
const MESSAGES_A_DAY = 5000;

type Refusable = Extract<Incoming, { decline: unknown }>['kind'];
type Noise = Exclude<Incoming['kind'], Refusable | 'im' | 'notecard'>;

/** What another resident, or an object, can send to an account. */
export type Sent =
  | { kind: 'im'; text: string }
  | ({ kind: 'notecard'; name: string } & Notecard)
  | { kind: Refusable }
  | { kind: Noise };

/** What the grid keeps for an account, whether or not it is logged in. */
export interface Holdings {
  waiting: { from: Resident; sentAt: number; sent: Sent }[];
  inventory: Record<string, Notecard & { name: string }>;
}

/** An account on the simulated grid, as a program sees it through a viewer. It can log in while its avatar is `online`. */
export class GridViewer implements Viewer {
  /** The kinds of the offers that it has declined. */
  readonly declined: Refusable[] = [];
  /** When it tried to log in. */
  readonly logins: number[] = [];
  private listener: Listener | undefined;
  private sentAt: number[] = [];

  constructor(
    private readonly grid: Grid,
    readonly avatar: GridAvatar,
    readonly holdings: Holdings = { waiting: [], inventory: {} },
    private readonly onChange: () => void = () => undefined,
  ) {
    avatar.onStoreIm = (from) => this.receive(from, { kind: 'automatic' });
    avatar.isAutomatic = () => this.isLoggedIn;
  }

  get isLoggedIn(): boolean {
    return this.listener !== undefined;
  }

  /** Ends its session, as a restart of its region does. */
  kick(): void {
    const { listener } = this;
    this.listener = undefined;
    listener?.loggedOut('The grid ended the session.');
  }

  /** Resolves once the program has dealt with it, or the grid has kept or dropped it. */
  async receive({ uuid, name }: Resident, sent: Sent, sentAt?: number): Promise<void> {
    const from = { uuid, name };
    if (sent.kind === 'im' && this.grid.avatars.get(uuid)?.isAutomatic?.())
      return this.receive(from, { kind: 'automatic' }, sentAt);
    if (this.listener) return this.listener.hear({ from, sentAt, ...this.offer(sent) });
    if (sent.kind === 'typing' || this.holdings.waiting.length >= OFFLINE_QUEUE) return;
    this.holdings.waiting.push({ from, sentAt: this.grid.now(), sent });
    this.onChange();
  }

  async logIn(listener: Listener): Promise<Session> {
    this.logins.push(this.grid.now());
    if (!this.avatar.online) throw new Error('The grid refuses logins just now.');
    this.kick();
    this.listener = listener;
    const whileIn =
      <Given extends unknown[], Result>(act: (...given: Given) => Result | Promise<Result>) =>
      async (...given: Given): Promise<Result> => {
        if (this.listener !== listener) throw new Error('The session has ended.');
        return act(...given);
      };
    const { uuid, name } = this.avatar;
    return {
      uuid,
      name,
      region: 'Sample Bay',
      fetchOfflineIms: whileIn(async () => {
        await Promise.all(
          this.holdings.waiting.splice(0).map(({ from, sent, sentAt }) => this.receive(from, sent, sentAt)),
        );
        this.onChange();
      }),
      sendIm: whileIn((to, text) => {
        if (byteLength(text) > LIMITS.imBytes) this.grid.reportFault('An IM was cut short');
        this.send(to, { kind: 'im', from: name, text });
        return this.grid.avatars.get(to)?.onStoreIm?.(this.avatar);
      }),
      readNotecard: whileIn((item) => this.item(item)),
      writeNotecard: whileIn((title, text) => {
        if (byteLength(text) > LIMITS.notecardBytes || !/^[ -{}~]{1,63}$/.test(title))
          throw new Error('The grid refused the notecard.');
        return this.keep({ name: title, text, embedded: [] });
      }),
      give: whileIn((to, item) =>
        this.send(to, {
          kind: 'inventory',
          from: name,
          text: this.item(item).name,
          notecard: this.item(item).text,
        }),
      ),
      remove: whileIn((item) => {
        delete this.holdings.inventory[item];
        this.onChange();
      }),
      logOut: whileIn(() => void (this.listener = undefined)),
    };
  }

  private offer(sent: Sent): Arrival {
    switch (sent.kind) {
      case 'im':
        return sent;
      case 'notecard':
        return { kind: 'notecard', name: sent.name, item: this.keep(sent), accept: () => Promise.resolve() };
      case 'picture':
      case 'item':
      case 'teleport':
      case 'friendship':
      case 'group':
      case 'permission':
        return { kind: sent.kind, decline: async () => void this.declined.push(sent.kind) };
      default:
        return sent;
    }
  }

  private item(item: string): Holdings['inventory'][string] {
    const card = this.holdings.inventory[item];
    if (!card) throw new Error('There is no such item.');
    return card;
  }

  private keep(card: Holdings['inventory'][string]): string {
    const item = randomUUID();
    this.holdings.inventory[item] = card;
    this.onChange();
    return item;
  }

  private send(to: string, message: SandboxMessage): void {
    this.sentAt = [...this.sentAt.filter((time) => time > this.grid.now() - DAY), this.grid.now()];
    if (this.sentAt.length > MESSAGES_A_DAY) this.grid.reportFault(`Throttled: ${this.avatar.name}`);
    else this.grid.deliver(to, message);
  }
}

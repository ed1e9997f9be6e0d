import { randomUUID } from 'node:crypto';
import type { SandboxMessage } from '#contracts/app/sandbox/routes.ts';
import { toUsername } from '#contracts/grid/avatars/names.ts';
import type { Clock } from '#server/platform/clock.ts';
import { Bank } from './bank.ts';
import { WorldObject, type Placement } from './object.ts';
import { SECOND_LIFE, type Platform } from './platforms.ts';
import type { Throttle } from './throttles.ts';
import { INTEGERS } from './vocabulary.ts';
import type { Workers } from './workers.ts';

export interface GridAvatar {
  uuid: string;
  /** As a viewer shows it: without the last name Resident. */
  name: string;
  inbox: SandboxMessage[];
  online: boolean;
  /** Of their viewer. English unless set, and empty if they do not share it. */
  language?: string;
  /** How many messages have waited for them since they were last online. */
  queued: number;
  /** Set if a program runs it, which then hears the IMs of stores' avatars. */
  onStoreIm?: (from: GridAvatar) => Promise<void>;
  /** Whether that program is logged in, so that any IM from the account bears its mark. */
  isAutomatic?: () => boolean;
}

/** The smallest size that Linden Lab gives for an offline avatar's queue of IMs and offers. */
export const OFFLINE_QUEUE = 15;

export interface HttpCall {
  url: string;
  method: string;
  headers: Record<string, string>;
  body: string;
}

/** Carries a script's request to the outside. It rejects when nothing answers. */
export type Network = (call: HttpCall) => Promise<{ status: number; type?: string; body: string }>;

export interface GridOptions {
  clock: Clock;
  network: Network;
  platform?: Platform;
  onMessage?: (avatar: GridAvatar, message: SandboxMessage) => void;
  onLinksetData?: (object: WorldObject) => void;
  onFault?: (fault: string) => void;
}

export class Grid {
  readonly clock: Clock;
  readonly platform: Platform;
  readonly avatars = new Map<string, GridAvatar>();
  readonly objects = new Set<WorldObject>();
  readonly bank = new Bank();
  /** Says which responses get lost on their way back. */
  dropsReply: (call: HttpCall) => boolean = () => false;
  /** How long the grid takes to answer a look-up or read a notecard's line. Raise it for lag. */
  answerMs = 50;
  /** Lets a script's request go out when the simulator has a worker for it. */
  readonly workers: Workers;
  /** Former names stay here, because they still lead to their avatar. */
  private readonly usernames = new Map<string | undefined, GridAvatar>();
  private readonly throttles = new Map<string, Throttle>();

  constructor(readonly options: GridOptions) {
    this.clock = options.clock;
    this.platform = options.platform ?? SECOND_LIFE;
    this.workers = this.platform.httpWorkers();
  }

  now(): number {
    return this.clock.now().getTime();
  }

  addAvatar(name: string, uuid: string = randomUUID()): GridAvatar {
    const avatar = { uuid, name, inbox: [], online: true, queued: 0 };
    this.avatars.set(uuid, avatar);
    this.rename(avatar, name);
    return avatar;
  }

  rename(avatar: GridAvatar, name: string): void {
    avatar.name = name;
    this.usernames.set(toUsername(name) ?? name, avatar);
  }

  setOnline(avatar: GridAvatar, online: boolean): void {
    avatar.online = online;
    if (online) avatar.queued = 0;
  }

  avatarNamed(name: string): GridAvatar | undefined {
    return this.usernames.get(toUsername(name));
  }

  rez(placement: Placement): WorldObject {
    const object = new WorldObject(this, placement);
    this.objects.add(object);
    return object;
  }

  remove(object: WorldObject): void {
    object.suspend();
    for (const script of object.scripts) script.halt();
    this.objects.delete(object);
  }

  /** Scripts keep their memory through a restart, but answers that were under way are lost. */
  restartRegion(region: string, downMs: number): void {
    const objects = [...this.objects].filter((object) => object.region === region && object.running);
    for (const object of objects) object.suspend();
    this.clock.after(downMs, () => {
      for (const object of objects) object.resume({ name: 'changed', args: [INTEGERS.CHANGED_REGION_START] });
    });
  }

  /** A message to a key that is no avatar's vanishes, as does one to an offline avatar whose queue is full. */
  deliver(uuid: string, message: SandboxMessage): void {
    const avatar = this.avatars.get(uuid);
    if (!avatar || (!avatar.online && ++avatar.queued > OFFLINE_QUEUE)) return;
    const url = message.url ?? /https?:\/\/\S+/.exec(message.notecard ?? message.text)?.[0];
    const received = url ? { ...message, url } : message;
    avatar.inbox.push(received);
    this.options.onMessage?.(avatar, received);
  }

  /** Counts a use of the throttle with this name. Going over it is a fault, since our scripts never should. */
  allows(name: string, create: () => Throttle): boolean {
    const throttle = this.throttles.get(name) ?? create();
    this.throttles.set(name, throttle);
    const allowed = throttle(this.now());
    if (!allowed) this.reportFault(`Throttled: ${name}`);
    return allowed;
  }

  /** What the real grid would shout on the debug channel, or drop without a word. */
  reportFault(fault: string): void {
    this.options.onFault?.(fault);
  }
}

export interface Resident {
  uuid: string;
  name: string;
}

/** What can reach an avatar. */
export type Arrival =
  | { kind: 'im'; text: string }
  | { kind: 'notecard'; name: string; item: string; accept(): Promise<void> }
  | {
      kind: 'picture' | 'item' | 'teleport' | 'friendship' | 'group' | 'permission';
      decline(): Promise<void>;
    }
  | { kind: 'object-im' | 'group-chat' | 'typing' | 'busy' | 'automatic' };

/** `sentAt` is in milliseconds, for what waited while the avatar was offline. */
export type Incoming = Arrival & { from: Resident; sentAt?: number };

export interface Notecard {
  text: string;
  /** The names of its embedded items. In the text, the first stands as U+100000, the next as U+100001, and so on. */
  embedded: string[];
}

/** An account that is logged in. It has no way to pay. */
export interface Session extends Resident {
  region: string;
  /** Has the grid hand over what it kept while the account was offline. */
  fetchOfflineIms(): Promise<void>;
  /** Of 1,023 bytes at most. Another store's avatar hears it as `automatic`. */
  sendIm(to: string, text: string): Promise<void>;
  readNotecard(item: string): Promise<Notecard>;
  /** Returns the new item. */
  writeNotecard(name: string, text: string): Promise<string>;
  give(to: string, item: string): Promise<void>;
  remove(item: string): Promise<void>;
  logOut(): Promise<void>;
}

export interface Listener {
  /** Resolves once whatever matters of it is on disk. */
  hear(incoming: Incoming): Promise<void>;
  loggedOut(reason: string): void;
}

export interface Viewer {
  logIn(listener: Listener): Promise<Session>;
}

/** Trying again would not help, so the avatar stops. */
export class CannotGoOn extends Error {}

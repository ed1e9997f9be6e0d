import type { Resident } from './viewer.ts';

/** Where the avatar's memory outlasts its process. A write replaces the last, whole or not at all. */
export interface Disk {
  read(): Promise<string | undefined>;
  write(text: string): Promise<void>;
}

export interface Heard {
  id: string;
  at: number;
  kind: 'im' | 'notecard' | 'unreadable' | 'picture';
  from: Resident;
  title: string;
  text: string;
  /** A notecard that has yet to be read. */
  item?: string;
}

/** One job of the desk's, with how far it has got. */
export interface Errand {
  id: string;
  to: string;
  takenAt: number;
  /** The IMs that have yet to go. */
  parts: string[];
  notecard?: { name: string; text: string; item?: string; isGiven?: boolean };
  /** `failed` means that nothing went, and `unsure` that something may have. */
  outcome?: 'sent' | 'failed' | 'unsure';
}

export interface Pairing {
  code: string;
  deviceId: string;
  key: string;
  account: Resident & { region: string };
}

export interface State {
  pairing?: Pairing;
  /** Oldest first, until the desk acknowledges each. */
  heard: Heard[];
  errand?: Errand;
}

export interface Memory {
  state: State;
  /** Resolves once `state`, as it is now, is on disk. */
  save(): Promise<void>;
}

export async function openMemory(disk: Disk): Promise<Memory> {
  const state = JSON.parse((await disk.read()) ?? '{"heard":[]}') as State;
  let last: Promise<unknown> = Promise.resolve();
  let next: Promise<void> | undefined;
  const write = (): Promise<void> => {
    next = undefined;
    return disk.write(JSON.stringify(state));
  };
  // Changes that come during one write share the next.
  const save = (): Promise<void> => {
    next ??= last.then(write, write);
    last = next;
    return next;
  };
  return { state, save };
}

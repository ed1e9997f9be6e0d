import { hear, readNotecards } from './hearing.ts';
import { growing, Life, messageOf, SECOND, type Surroundings } from './life.ts';
import { openMemory, type Disk, type State } from './memory.ts';
import { keepReporting } from './reporting.ts';
import { runErrands } from './sending.ts';
import { CannotGoOn, type Session } from './viewer.ts';

const FIRST_PAUSE = 5 * SECOND;
const LONGEST_PAUSE = 5 * 60 * SECOND;

/** Returns why the session ended. */
async function liveOneSession(life: Life): Promise<string> {
  const { around, memory } = life;
  let reason: string | undefined;
  const session: Session = await around.viewer.logIn({
    hear: (incoming) => hear(life, incoming),
    loggedOut(why) {
      reason = why;
      life.changed();
    },
  });
  try {
    const { pairing } = memory.state;
    if (pairing?.code === around.code && pairing.account.uuid !== session.uuid)
      throw new CannotGoOn(`This command paired ${pairing.account.name}. Get a new one for another account.`);
    await session.fetchOfflineIms();
    around.log(`Logged in as ${session.name}.`);
    [life.session, life.problem] = [session, ''];
    life.changed();
    return (await life.until(() => reason)) ?? 'It was stopped.';
  } finally {
    life.session = undefined;
    if (reason === undefined) await session.logOut().catch(() => undefined);
  }
}

async function stayLoggedIn(life: Life): Promise<void> {
  for (let failures = 1; !life.isOver; failures++) {
    const began = life.now();
    life.problem = await liveOneSession(life).catch((error: unknown) => {
      if (error instanceof CannotGoOn) throw error;
      return messageOf(error);
    });
    if (life.isOver) return;
    // Someone who has logged in as this account is not thrown out again at once, time after time.
    if (life.now() - began > LONGEST_PAUSE) failures = 1;
    const pause = growing(FIRST_PAUSE, LONGEST_PAUSE, failures);
    life.around.log(`Not logged in. ${life.problem} Trying again in ${pause / SECOND} seconds.`);
    life.changed();
    await life.pause(pause);
  }
}

export interface RunningAvatar {
  state: Readonly<State>;
  /** Settles once it has logged out. It rejects if the avatar could not go on. */
  ended: Promise<void>;
  stop(): void;
}

/** The store's avatar: all that it does, on any viewer. */
export async function startAvatar(around: Surroundings, disk: Disk): Promise<RunningAvatar> {
  const life = new Life(around, await openMemory(disk));
  const stop = (): void => {
    life.isOver = true;
    life.changed();
  };
  const tasks = [stayLoggedIn, keepReporting, readNotecards, runErrands].map((task) =>
    task(life).finally(stop),
  );
  const ended = Promise.allSettled(tasks).then(async () => {
    await Promise.all(tasks);
  });
  return { state: life.memory.state, ended, stop };
}

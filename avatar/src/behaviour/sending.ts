import { messageOf, SECOND, type Life } from './life.ts';
import type { Errand } from './memory.ts';
import type { Session } from './viewer.ts';

const TRIES = 3;
/** Keeps the parts of a message in order on their way through the grid. */
const PAUSE = SECOND / 4;
/** After an hour, the desk shows it as not sent. */
const LIFETIME = 50 * 60 * SECOND;

/** Does the next step, and notes it. A crash between the two repeats that step. */
async function step(session: Session, errand: Errand): Promise<void> {
  const {
    to,
    notecard,
    parts: [part],
  } = errand;
  if (part !== undefined) {
    await session.sendIm(to, part);
    errand.parts.shift();
  } else if (notecard && !notecard.item) {
    notecard.item = await session.writeNotecard(notecard.name, notecard.text);
  } else if (notecard?.item && !notecard.isGiven) {
    await session.give(to, notecard.item);
    notecard.isGiven = true;
  } else {
    if (notecard?.item) await session.remove(notecard.item);
    errand.outcome = 'sent';
  }
}

function giveUp({ notecard }: Errand): Errand['outcome'] {
  if (notecard?.isGiven) return 'sent';
  return notecard && !notecard.item ? 'failed' : 'unsure';
}

export async function runErrands(life: Life): Promise<void> {
  const { state } = life.memory;
  let failures = 0;
  while (await life.until(() => life.session && state.errand && !state.errand.outcome)) {
    // The errand is on disk before any of it goes. Otherwise a crash could hand the relay what has gone already.
    await life.memory.save();
    const [{ session }, { errand }] = [life, state];
    if (!session || !errand) continue;
    const isTalking = errand.parts.length > 0;
    try {
      if (failures >= TRIES || life.now() - errand.takenAt > LIFETIME) errand.outcome = giveUp(errand);
      else await step(session, errand);
      if (isTalking && errand.parts.length === 0) errand.outcome = 'sent';
      failures = 0;
    } catch (error) {
      life.around.log(`A message could not be sent: ${messageOf(error)}`);
      if (life.session === session) failures++;
    }
    await life.remember();
    if (isTalking || failures > 0) await life.pause(PAUSE + failures * 2 * SECOND);
  }
}

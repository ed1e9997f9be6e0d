import { call, pair, type Line } from './desk-link.ts';
import { growing, messageOf, SECOND, type Life } from './life.ts';
import type { Errand, Heard, Pairing } from './memory.ts';
import { CannotGoOn } from './viewer.ts';

const HOLD_SECONDS = 20;
const LONGEST_PAUSE = 30 * SECOND;

const heardLine = ({ id, at, kind, from, title, text }: Heard): Line => [
  'heard',
  id,
  Math.floor(at / SECOND),
  kind,
  from.uuid,
  from.name,
  title,
  text,
];

function errandIn([kind, id = '', to = '', ...rest]: string[], takenAt: number): Errand | undefined {
  if (kind === 'im') return { id, to, takenAt, parts: rest };
  const [name = '', text = ''] = rest;
  return kind === 'notecard' ? { id, to, takenAt, parts: [], notecard: { name, text } } : undefined;
}

/** One sender's messages go in order, so those behind a notecard that is still being read wait for it. */
function nextHeard({ memory: { state } }: Life): Heard | undefined {
  const waiting = new Set<string>();
  return state.heard.find(({ item, from }) => {
    if (item) waiting.add(from.uuid);
    return !waiting.has(from.uuid);
  });
}

const selfLine = ({ session, problem }: Life, { account }: Pairing): Line => [
  'self',
  session?.name ?? account.name,
  session ? 1 : 0,
  problem,
];

/** Hands over one message and the last errand's outcome, and takes the next errand if it is free. */
async function report(life: Life, pairing: Pairing, self: Line): Promise<void> {
  const { state } = life.memory;
  const [heard, { errand }, outcome] = [nextHeard(life), state, state.errand?.outcome];
  const lines = [self];
  if (errand) lines.push([outcome ?? 'holding', errand.id]);
  if (heard) lines.push(heardLine(heard));
  const [order] = await call(life.around.post, pairing, life.now(), 'report', lines);
  if (!heard && !outcome && !order) return;

  state.heard = state.heard.filter((each) => each !== heard);
  if (outcome) state.errand = undefined;
  state.errand ??= order && errandIn(order, life.now());
  await life.remember();
}

async function ensurePaired(life: Life): Promise<Pairing | undefined> {
  const {
    memory: { state },
    around,
  } = life;
  if (state.pairing?.code === around.code) return state.pairing;
  const session = await life.until(() => life.session);
  if (!session) return undefined;
  // Whatever it held for its earlier key, the desk gives to nobody else.
  Object.assign(state, { pairing: await pair(around.post, around.code, session), errand: undefined });
  await life.remember();
  around.log('Paired with the desk.');
  return state.pairing;
}

export async function keepReporting(life: Life): Promise<void> {
  const {
    memory: { state },
    around,
  } = life;
  let [failures, reported, isCalled, isWaiting] = [0, '', true, false];

  /** The desk holds this until it has work. */
  const startWaiting = (pairing: Pairing): void => {
    isWaiting = true;
    void call(around.post, pairing, life.now(), 'wait', [['hold', HOLD_SECONDS]])
      .catch(() => life.pause(SECOND))
      .then(() => {
        [isWaiting, isCalled] = [false, true];
        life.changed();
      });
  };

  while (!life.isOver) {
    try {
      const pairing = await ensurePaired(life);
      if (!pairing) return;
      const self = selfLine(life, pairing);
      isCalled = false;
      await report(life, pairing, self);
      if (failures > 0) around.log('The desk answers again.');
      [failures, reported] = [0, self.join()];

      const isFree = life.session && !state.errand;
      if (isFree && !isWaiting && !nextHeard(life)) startWaiting(pairing);
      const cancel = life.around.clock.after(HOLD_SECONDS * SECOND, () => {
        isCalled = true;
        life.changed();
      });
      await life.until(
        () =>
          isCalled || nextHeard(life) || state.errand?.outcome || selfLine(life, pairing).join() !== reported,
      );
      cancel();
    } catch (error) {
      if (error instanceof CannotGoOn) throw error;
      if (failures++ === 0 && !life.isOver)
        around.log(`The desk takes nothing just now, so messages are kept here. ${messageOf(error)}`);
      await life.pause(growing(SECOND, LONGEST_PAUSE, failures));
    }
  }
}

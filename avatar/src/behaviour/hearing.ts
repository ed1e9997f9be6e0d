import { randomUUID } from 'node:crypto';
import { messageOf, SECOND, type Life } from './life.ts';
import type { Heard } from './memory.ts';
import type { Incoming, Notecard } from './viewer.ts';

const READ_TRIES = 4;
const FIRST_EMBEDDED = 0x100000;

/** Some viewers send their automatic answers as ordinary IMs, and start them like this. */
const AUTOMATIC =
  /^\s*[([]?\s*(auto[- ]?(response|reply)|automat(ic|ed) (response|reply)|busy response)\s*[)\]:]/i;

export async function hear(life: Life, incoming: Incoming): Promise<void> {
  const record = (kind: Heard['kind'], rest: Partial<Heard>): Promise<void> => {
    const { from, sentAt: at = life.now() } = incoming;
    life.memory.state.heard.push({ id: randomUUID(), at, kind, from, title: '', text: '', ...rest });
    return life.remember();
  };
  const failed = (error: unknown): void =>
    life.around.log(`An offer could not be answered: ${messageOf(error)}`);

  if (incoming.kind === 'im') {
    if (incoming.text.trim() && !AUTOMATIC.test(incoming.text)) await record('im', { text: incoming.text });
  } else if (incoming.kind === 'notecard') {
    await Promise.all([
      incoming.accept().catch(failed),
      record('notecard', { title: incoming.name, item: incoming.item }),
    ]);
  } else if ('decline' in incoming) {
    await Promise.all([
      incoming.decline().catch(failed),
      incoming.kind === 'picture' && record('picture', {}),
    ]);
  }
}

function withItemsNamed({ text, embedded }: Notecard): string {
  return text.replace(/[\u{100000}-\u{10ffff}]/gu, (mark) => {
    const name = embedded[(mark.codePointAt(0) ?? 0) - FIRST_EMBEDDED];
    return `[Embedded item${name ? `: ${name}` : ''}]`;
  });
}

/** Reads the notecards that were accepted. One may take a moment to reach the inventory. */
export async function readNotecards(life: Life): Promise<void> {
  for (let tries = 1; ; tries++) {
    const card = await life.until(() => life.session && life.memory.state.heard.find(({ item }) => item));
    if (!card?.item || !life.session) {
      if (life.isOver) return;
      continue;
    }
    try {
      card.text = withItemsNamed(await life.session.readNotecard(card.item));
    } catch (error) {
      life.around.log(`A notecard could not be read: ${messageOf(error)}`);
      if (tries < READ_TRIES || !life.session) {
        await life.pause(2 * SECOND);
        continue;
      }
      card.kind = 'unreadable';
    }
    [card.item, tries] = [undefined, 0];
    await life.remember();
  }
}

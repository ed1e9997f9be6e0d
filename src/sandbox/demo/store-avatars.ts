import { eq } from 'drizzle-orm';
import type { RunningAvatar } from '../avatar/program.ts';
import { SECOND } from '#contracts/platform/time.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { conflict, invalid } from '#server/platform/refusal.ts';
import { storeAvatars } from '#server/support/store-avatar/schema.ts';
import type { Grid, GridAvatar } from '../grid/grid.ts';
import { GridViewer, type Sent } from '../grid/viewer.ts';
import { runStoreAvatar } from '../run-store-avatar.ts';
import { sandboxStoreAvatars } from './schema.ts';
import { until } from './until.ts';

const PATIENCE = 10 * SECOND;

type Row = typeof sandboxStoreAvatars.$inferInsert;

interface Program {
  row: Row;
  viewer: GridViewer;
  running: RunningAvatar;
  hasEnded: boolean;
}

/** The stores' avatars on the demo's grid. The database stands in for each one's disk. */
export class StoreAvatars {
  private readonly programs = new Map<string, Program>();

  constructor(
    private readonly desk: Desk,
    private readonly grid: Grid,
    /** Stores a change after those before it. */
    private readonly save: (query: PromiseLike<unknown>) => Promise<unknown>,
  ) {}

  get running(): GridAvatar[] {
    return [...this.programs.values()].flatMap(({ viewer, hasEnded }) => (hasEnded ? [] : viewer.avatar));
  }

  async load(): Promise<void> {
    for (const row of await this.desk.db.select().from(sandboxStoreAvatars)) await this.start(row);
  }

  /** Returns once it has paired and reported. A wrong code leaves any earlier program of that account running. */
  async add({ uuid, online }: GridAvatar, code: string): Promise<void> {
    if (!online) throw conflict('That avatar is logged out of the sandbox. Log it in first.');
    const earlier = this.programs.get(uuid)?.row;
    const program = await this.start({ ...earlier, uuid, code });
    await until(this.desk, async () => program.hasEnded || (await this.isKnownAs(program, true)), PATIENCE);
    if (!program.hasEnded) return;
    if (earlier) await this.start(earlier);
    else await this.save(this.desk.db.delete(sandboxStoreAvatars).where(eq(sandboxStoreAvatars.uuid, uuid)));
    throw invalid("That code is wrong, used, or not for a store's avatar.", 'code');
  }

  /** Returns once the desk has it, unless the avatar is offline. */
  async send(from: GridAvatar, to: string, sent: Sent): Promise<void> {
    const program = this.programs.get(to);
    if (!program) throw invalid("That is not a store's avatar.", 'to_uuid');
    await program.viewer.receive(from, sent);
    await until(
      this.desk,
      () => !program.viewer.isLoggedIn || program.running.state.heard.length === 0,
      PATIENCE,
    );
  }

  /** One that may log in again is restarted, so that nobody waits for its next try. */
  async followPresence({ uuid, online }: GridAvatar): Promise<void> {
    const before = this.programs.get(uuid);
    if (!before || before.hasEnded || before.viewer.isLoggedIn === online) return;
    before.viewer.kick();
    const program = online ? await this.start(before.row) : before;
    await until(this.desk, () => program.hasEnded || this.isKnownAs(program, online), PATIENCE);
  }

  stop(): void {
    for (const { running } of this.programs.values()) running.stop();
  }

  private async isKnownAs({ row, running }: Program, isLoggedIn: boolean): Promise<boolean> {
    const { pairing, heard } = running.state;
    if (pairing?.code !== row.code || (isLoggedIn && heard.length > 0)) return false;
    const [known] = await this.desk.db
      .select()
      .from(storeAvatars)
      .where(eq(storeAvatars.device_id, Number(pairing.deviceId)));
    return known?.is_logged_in === isLoggedIn;
  }

  private async start(stored: Row): Promise<Program> {
    const earlier = this.programs.get(stored.uuid)?.running;
    earlier?.stop();
    await earlier?.ended.catch(() => undefined);
    const avatar = this.grid.avatars.get(stored.uuid);
    if (!avatar) throw new Error('The sandbox has lost an avatar');

    const row = { ...stored, holdings: stored.holdings ?? { waiting: [], inventory: {} } };
    const store = (): Promise<unknown> =>
      this.save(
        this.desk.db
          .insert(sandboxStoreAvatars)
          .values(row)
          .onConflictDoUpdate({ target: sandboxStoreAvatars.uuid, set: row }),
      );
    const viewer = new GridViewer(this.grid, avatar, row.holdings, () => void store());
    const running = await runStoreAvatar(this.desk, this.grid, viewer, row.code, {
      read: () => Promise.resolve(row.memory ?? undefined),
      async write(text) {
        row.memory = text;
        await store();
      },
    });
    const program = { row, viewer, running, hasEnded: false };
    void running.ended.catch(() => undefined).then(() => (program.hasEnded = true));
    this.programs.set(row.uuid, program);
    return program;
  }
}

import { asc, eq, sql } from 'drizzle-orm';
import { PACKAGE_NAME } from '#contracts/grid/devices/setup-package.ts';
import type { ScriptSetup } from '#server/grid/devices/scripts.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { Grid, type GridAvatar, type Network } from '../grid/grid.ts';
import { box, notecard } from '../grid/items.ts';
import type { WorldObject } from '../grid/object.ts';
import { rezDevice } from '../rez-device.ts';
import { sandboxAvatars, sandboxMessages, sandboxObjects } from './schema.ts';
import { StoreAvatars } from './store-avatars.ts';

export interface Device {
  id: string;
  setup: ScriptSetup;
  object: WorldObject;
}

type StoredDevice = typeof sandboxObjects.$inferInsert;

/** The demo's grid, with every change to it written to the database. */
export class World {
  readonly grid: Grid;
  readonly storeAvatars: StoreAvatars;
  readonly devices = new Map<string, Device>();
  /** Settles when every change so far is stored. Scripts cannot wait, so their writes follow in order. */
  saved: Promise<unknown> = Promise.resolve();

  constructor(
    readonly desk: Desk,
    network: Network,
  ) {
    this.grid = new Grid({
      clock: desk.clock,
      network,
      onMessage: ({ uuid }, message) =>
        this.save(desk.db.insert(sandboxMessages).values({ avatar_uuid: uuid, message })),
      onLinksetData: (object) => this.saveLinksetData(object),
      onFault: (fault) => desk.log.warn({ fault }, 'A script in the sandbox ran into trouble'),
    });
    this.storeAvatars = new StoreAvatars(desk, this.grid, (query) => {
      this.save(query);
      return this.saved;
    });
  }

  async load(): Promise<void> {
    const { db } = this.desk;
    for (const { name, uuid, online } of await db.select().from(sandboxAvatars))
      this.grid.setOnline(this.grid.addAvatar(name, uuid), online);
    for (const { avatar_uuid, message } of await db
      .select()
      .from(sandboxMessages)
      .orderBy(asc(sandboxMessages.id))) {
      this.grid.avatars.get(avatar_uuid)?.inbox.push(message);
    }
    for (const row of await db.select().from(sandboxObjects).orderBy(asc(sandboxObjects.serial)))
      await this.rez(row);
    await this.storeAvatars.load();
  }

  addAvatar(name: string): GridAvatar {
    const avatar = this.grid.addAvatar(name);
    this.save(this.desk.db.insert(sandboxAvatars).values({ uuid: avatar.uuid, name }));
    return avatar;
  }

  setOnline(avatar: GridAvatar, online: boolean): void {
    this.grid.setOnline(avatar, online);
    this.save(
      this.desk.db.update(sandboxAvatars).set({ online }).where(eq(sandboxAvatars.uuid, avatar.uuid)),
    );
  }

  addDevice(row: StoredDevice): Promise<Device> {
    this.save(this.desk.db.insert(sandboxObjects).values(row));
    return this.rez(row);
  }

  removeDevice({ id, object }: Device): void {
    this.grid.remove(object);
    this.devices.delete(id);
    this.save(this.desk.db.delete(sandboxObjects).where(eq(sandboxObjects.id, id)));
  }

  putNotecard({ id, object }: Device, name: string, text: string): void {
    object.setItem(name, notecard(text));
    const notecards = sql`${sandboxObjects.notecards} || jsonb_build_object(${name}::text, ${text}::text)`;
    this.save(this.desk.db.update(sandboxObjects).set({ notecards }).where(eq(sandboxObjects.id, id)));
  }

  get relay(): WorldObject {
    return this.theOnly('relay');
  }

  get terminal(): WorldObject {
    return this.theOnly('terminal');
  }

  private theOnly(kind: ScriptSetup['kind']): WorldObject {
    const device = [...this.devices.values()].find(({ setup }) => setup.kind === kind);
    if (!device) throw new Error(`The sandbox has no ${kind}`);
    return device.object;
  }

  private async rez({
    id,
    owner_uuid,
    setup,
    linkset_data,
    notecards = {},
    items = [],
  }: StoredDevice): Promise<Device> {
    const object = await rezDevice(this.desk, this.grid, setup, {
      owner: owner_uuid,
      linksetData: linkset_data,
    });
    if (setup.kind === 'relay') object.setItem(PACKAGE_NAME, box());
    for (const name of items) object.setItem(name, box());
    for (const [name, text] of Object.entries(notecards)) object.setItem(name, notecard(text));
    const device = { id, setup, object };
    this.devices.set(id, device);
    return device;
  }

  private saveLinksetData(object: WorldObject): void {
    const device = [...this.devices.values()].find((candidate) => candidate.object === object);
    if (!device) return;
    const linkset_data = Object.fromEntries(object.linksetData);
    this.save(
      this.desk.db.update(sandboxObjects).set({ linkset_data }).where(eq(sandboxObjects.id, device.id)),
    );
  }

  /** A query does not start until it is awaited. */
  private save(query: PromiseLike<unknown>): void {
    this.saved = this.saved
      .then(() => query)
      .catch((err: unknown) => this.desk.log.error({ err }, 'The sandbox could not be saved'));
  }
}

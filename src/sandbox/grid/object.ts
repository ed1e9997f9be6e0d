import { randomUUID } from 'node:crypto';
import { compile } from '../lsl/compile.ts';
import type { Vector } from '../lsl/values.ts';
import type { Grid } from './grid.ts';
import type { InventoryItem } from './items.ts';
import { ENVIRONMENT, library } from './library.ts';
import { Script } from './script.ts';
import { INTEGERS, type Detected, type ScriptEvent } from './vocabulary.ts';

export interface Placement {
  name: string;
  owner: string;
  region?: string;
  position?: Vector;
  linksetData?: Record<string, string>;
}

/** A prim, which is an object by itself until it is linked to another. */
export class WorldObject {
  name: string;
  readonly region: string;
  readonly position: Vector;
  /** Shared by the prims of a linkset. */
  linksetData: Map<string, string>;
  /** The prims that it is linked with, itself included and the root first. */
  linkset: WorldObject[] = [this];
  readonly scripts: Script[] = [];
  readonly items = new Map<string, InventoryItem>();
  /** New at each rez. */
  key: string = randomUUID();
  /** An avatar, or the group that it is deeded to. */
  owner: string;
  deeded = false;
  hoverText = '';
  /** Whether a viewer offers a way to pay it. Like the text, this outlives the script that set it. */
  showsPayButtons = true;
  payAmounts: number[] = [];
  running = true;
  /** The status of the last HTTP response that reached it. */
  lastStatus: number | undefined;
  private interruptions = 0;

  constructor(
    readonly grid: Grid,
    { name, owner, region = 'Sample Bay', position = [128, 64, 22], linksetData = {} }: Placement,
  ) {
    this.name = name;
    this.owner = owner;
    this.region = region;
    this.position = position;
    this.linksetData = new Map(Object.entries(linksetData));
  }

  /** Compiles and starts a script, in place of any of that name. */
  saveScript(name: string, source: string): Script {
    const program = compile(source, ENVIRONMENT);
    this.removeScript(name);
    const script = new Script(this, name, program, library);
    this.scripts.push(script);
    return script;
  }

  removeScript(name: string): void {
    const index = this.scripts.findIndex((script) => script.name === name);
    if (index >= 0) this.scripts.splice(index, 1)[0]?.halt();
    this.post({ name: 'changed', args: [INTEGERS.CHANGED_INVENTORY] });
  }

  /** Puts an item in, in place of any of that name. Without one, it takes that out. */
  setItem(name: string, item?: InventoryItem): void {
    if (item) this.items.set(name, item);
    else this.items.delete(name);
    this.post({ name: 'changed', args: [INTEGERS.CHANGED_INVENTORY] });
  }

  /** Every script in the prim gets every event that it has a handler for. */
  post(event: ScriptEvent): void {
    if (this.running) for (const script of this.scripts) script.post(event);
  }

  /** Returns the function that delivers an answer, unless the object has left the world in between. */
  expectAnswer(): (event: ScriptEvent) => void {
    const asked = this.interruptions;
    return (event) => {
      if (asked !== this.interruptions) return;
      if (event.name === 'http_response') this.lastStatus = event.args[1];
      this.post(event);
    };
  }

  touch(avatar: Detected): void {
    this.post({ name: 'touch_start', args: [1], detected: [avatar] });
  }

  /** The L$ reach its owner whatever it shows, as a pay window may have been open for a while. */
  pay({ uuid }: Detected, amount: number): void {
    this.post({ name: 'money', args: [uuid, amount] });
  }

  /** 0 when it stands alone, and 1 for a root. */
  get linkNumber(): number {
    return this.linkset.length === 1 ? 0 : this.linkset.indexOf(this) + 1;
  }

  /** Makes a lone prim a child of this one's linkset. Where two entries of linkset data have one name, the child's goes. */
  link(child: WorldObject): void {
    for (const [name, value] of child.linksetData)
      if (!this.linksetData.has(name)) this.linksetData.set(name, value);
    child.linksetData = this.linksetData;
    child.linkset = this.linkset;
    this.linkset.push(child);
    for (const prim of this.linkset) prim.post({ name: 'changed', args: [INTEGERS.CHANGED_LINK] });
  }

  /** For a child. The linkset keeps all the data. */
  unlink(): void {
    const prims = [...this.linkset];
    this.linkset.splice(prims.indexOf(this), 1);
    this.linkset = [this];
    this.linksetData = new Map();
    for (const prim of prims) prim.post({ name: 'changed', args: [INTEGERS.CHANGED_LINK] });
  }

  /** Freezes the scripts, as when it is taken into inventory or its region goes down. */
  suspend(): void {
    this.running = false;
    this.interruptions++;
  }

  resume(event: ScriptEvent): void {
    this.running = true;
    for (const script of this.scripts) script.wake();
    this.post(event);
  }

  rezAgain(): void {
    this.key = randomUUID();
    this.resume({ name: 'on_rez', args: [0] });
  }

  giveTo(owner: string, { deeded = false }: { deeded?: boolean } = {}): void {
    this.owner = owner;
    this.deeded = deeded;
    this.post({ name: 'changed', args: [INTEGERS.CHANGED_OWNER] });
  }
}

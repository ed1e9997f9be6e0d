import { handOutScript, KITS, readScript, type ScriptSetup } from '#server/grid/devices/scripts.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import type { Grid } from './grid/grid.ts';
import type { Placement, WorldObject } from './grid/object.ts';

/** Rezzes a prim and pastes into it the scripts that the desk hands out. */
export async function rezDevice(
  desk: Desk,
  grid: Grid,
  setup: ScriptSetup,
  placement: Omit<Placement, 'name'>,
): Promise<WorldObject> {
  const { name, script } = await handOutScript(desk, setup);
  const scripts = new Map([[name, script]]);
  for (const companion of KITS[setup.kind].companions) {
    const source = await readScript(companion.file);
    for (let copy = 1; copy <= companion.copies; copy++) scripts.set(`${companion.name} ${copy}`, source);
  }
  const object = grid.rez({ name, ...placement });
  for (const [scriptName, source] of scripts) object.saveScript(scriptName, source);
  return object;
}

/** Where in its linkset data a script keeps its key. */
export const PAIRING_ENTRY = 'rezdesk.pairing';

export const isPaired = (object: WorldObject): boolean => object.linksetData.has(PAIRING_ENTRY);

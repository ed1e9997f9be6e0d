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
  read = readScript,
): Promise<WorldObject> {
  const { name, script } = await handOutScript(desk, setup, read);
  const scripts = new Map([[name, script]]);
  for (const companion of KITS[setup.kind].companions) {
    const source = await read(companion.file);
    for (let copy = 1; copy <= companion.copies; copy++) scripts.set(`${companion.name} ${copy}`, source);
  }
  const object = grid.rez({ name: 'Object', ...placement });
  for (const [scriptName, source] of scripts) object.saveScript(scriptName, source);
  return object;
}

/** Whether some linkset data holds a script's key. */
export const holdsKey = (entries: Iterable<[string, string]>): boolean =>
  [...entries].some(([name, value]) => name.startsWith('rezdesk.pairing') && !value.endsWith('|'));

export const isPaired = (object: WorldObject): boolean => holdsKey(object.linksetData);

import type { Desk } from '#server/platform/desk/desk.ts';
import { startAvatar, type Disk, type RunningAvatar } from './avatar/program.ts';
import type { Grid } from './grid/grid.ts';
import type { GridViewer } from './grid/viewer.ts';

/** Runs the merchant's own program on the simulated grid. */
export function runStoreAvatar(
  { config, log }: Desk,
  grid: Grid,
  viewer: GridViewer,
  code: string,
  disk: Disk,
): Promise<RunningAvatar> {
  return startAvatar(
    {
      viewer,
      code,
      clock: grid.clock,
      log: (message) => log.debug({ avatar: viewer.avatar.name }, message),
      async post(action, headers, body) {
        const call = { url: `${config.publicUrl}/api/inworld/${action}`, method: 'POST', headers, body };
        const answer = await grid.options.network(call);
        if (grid.dropsReply(call)) throw new Error('The answer was lost.');
        return answer;
      },
    },
    disk,
  );
}

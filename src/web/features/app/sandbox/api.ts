import type { SandboxAvatar, SandboxWorld } from '#contracts/app/sandbox/routes.ts';
import { useChange } from '#web/lib/queries.ts';
import { toastError } from '#web/ui/toast.ts';

/** The world, and who the visitor is in it. */
export interface InWorld {
  world: SandboxWorld;
  me: SandboxAvatar;
}

/** Something done on the grid by a button. A refusal shows as a toast. */
export function useGridAction<Argument = void>(
  act: (argument: Argument) => Promise<unknown>,
): { run: (argument: Argument) => void; busy: boolean } {
  const { mutate, isPending } = useChange(act, 'sandbox');
  return { run: (argument) => mutate(argument, { onError: (error) => toastError(error) }), busy: isPending };
}

/** The code in a pasted script, or the text itself if only the code was pasted. */
export const codeIn = (pasted: string): string => /PAIRING_CODE = "([^"]+)"/.exec(pasted)?.[1] ?? pasted;

import type { Config } from '#server/platform/config.ts';
import { askRunningDesk, type CommandHandler } from '#server/platform/database/command-socket.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import type { OnProgress } from '../backups/format.ts';
import { spoolArchive } from '../backups/kept-backups.ts';
import { createOperatorLink } from '../operator/setup-link.ts';
import { examineDesk } from './doctor-checks.ts';

/** What a desk does for a command, which cannot open the embedded database while that desk has it. */
const COMMANDS = {
  'operator-link'(desk: Desk): Promise<string> {
    if (desk.config.mode === 'demo') throw new StartupError('It is the demo, which has its operator.');
    return createOperatorLink(desk);
  },
  backup: spoolArchive,
  doctor: examineDesk,
};
type Commands = typeof COMMANDS;

export function answerCommands(desk: Desk): CommandHandler {
  return async (command, tell) => {
    if (!Object.hasOwn(COMMANDS, command))
      throw new StartupError('It is of another release. Restart it first.');
    const run: (desk: Desk, report: OnProgress) => Promise<unknown> = COMMANDS[command as keyof Commands];
    return run(desk, (...progress) => tell(progress));
  };
}

/** Undefined when the database is free for this process to open. */
export async function askDesk<Name extends keyof Commands>(
  { databaseUrl, dataDir }: Config,
  command: Name,
  report?: OnProgress,
): Promise<Awaited<ReturnType<Commands[Name]>> | undefined> {
  if (databaseUrl) return undefined;
  const answer = await askRunningDesk(dataDir, command, (news) =>
    report?.(...(news as Parameters<OnProgress>)),
  );
  return answer as Awaited<ReturnType<Commands[Name]>> | undefined;
}

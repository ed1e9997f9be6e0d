import type { Config } from '#server/platform/config.ts';
import { askRunningDesk, type CommandHandler } from '#server/platform/database/command-socket.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import type { OnProgress } from '../backups/format.ts';
import { spoolArchive } from '../backups/kept-backups.ts';
import { createOperatorLink } from '../operator/setup-link.ts';
import { createLoginLink, type LinkRequest } from '../recovery/login-link.ts';
import { examineDesk } from './doctor-checks.ts';

/** What a desk does for a command, which cannot open the embedded database while that desk has it. */
const COMMANDS = {
  'operator-link'(desk: Desk): Promise<string> {
    if (desk.config.mode === 'demo') throw new StartupError('It is the demo, which has its operator.');
    return createOperatorLink(desk);
  },
  'login-link': (desk: Desk, _report: OnProgress, request: LinkRequest) => createLoginLink(desk, request),
  backup: spoolArchive,
  doctor: examineDesk,
};
type Commands = typeof COMMANDS;

export function answerCommands(desk: Desk): CommandHandler {
  return async (line, tell) => {
    const [, command = '', input] = /^(\S*)(?: (.+))?$/s.exec(line) ?? [];
    if (!Object.hasOwn(COMMANDS, command))
      throw new StartupError('It is of another release. Restart it first.');
    const run: (desk: Desk, report: OnProgress, input: never) => Promise<unknown> =
      COMMANDS[command as keyof Commands];
    return run(desk, (...progress) => tell(progress), JSON.parse(input ?? 'null') as never);
  };
}

/** Undefined when the database is free for this process to open. */
export async function askDesk<Name extends keyof Commands>(
  { databaseUrl, dataDir }: Config,
  command: Name,
  report?: OnProgress,
  input?: Parameters<Commands[Name]>[2],
): Promise<Awaited<ReturnType<Commands[Name]>> | undefined> {
  if (databaseUrl) return undefined;
  const line = input ? `${command} ${JSON.stringify(input)}` : command;
  const answer = await askRunningDesk(dataDir, line, (news) => report?.(...(news as Parameters<OnProgress>)));
  return answer as Awaited<ReturnType<Commands[Name]>> | undefined;
}

import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { CannotGoOn } from './behaviour/viewer.ts';

export interface Account {
  name: string;
  password: string;
}

async function ask(question: string, isSecret: boolean): Promise<string> {
  if (!process.stdin.isTTY)
    throw new CannotGoOn(
      'Run this once in a terminal, or set REZDESK_AVATAR_NAME and REZDESK_AVATAR_PASSWORD.',
    );
  const output = isSecret ? new Writable({ write: (_chunk, _encoding, done) => done() }) : process.stdout;
  const reader = createInterface({ input: process.stdin, output, terminal: true }).on('SIGINT', () =>
    process.exit(1),
  );
  if (isSecret) process.stdout.write(question);
  const answer = await reader.question(question);
  reader.close();
  if (isSecret) process.stdout.write('\n');
  return answer || ask(question, isSecret);
}

/** The password is never an argument, which other users of a computer can see. */
export async function findAccount(saved: Partial<Account>): Promise<Account> {
  const { REZDESK_AVATAR_NAME, REZDESK_AVATAR_PASSWORD } = process.env;
  return {
    name: REZDESK_AVATAR_NAME ?? saved.name ?? (await ask("The support account's name: ", false)),
    password:
      REZDESK_AVATAR_PASSWORD ??
      saved.password ??
      (await ask('Its password, which stays on this computer: ', true)),
  };
}

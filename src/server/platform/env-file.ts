import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'dotenv';
import { SETTING_NAMES } from './config.ts';
import { StartupError } from './startup-error.ts';

/** The first word of a line that is no comment, past a shell's `export`, `set` or `$env:`. */
const FIRST_WORD = /^\s*(?:export\s+|set\s+|\$env:)?(\w+)/i;

/**
 * The variables in a .env file, if there is one. A setting that went unread would have the desk open another database
 * or the demo, so a doubt stops the start. Lines are parsed one by one, so that none can swallow the next.
 */
export function readEnvFile(path: string): Record<string, string> {
  if (!existsSync(path)) return {};
  const variables: Record<string, string> = {};
  for (const [index, line] of readFileSync(path, 'utf8')
    .split(/\r\n?|\n/)
    .entries()) {
    const found = parse(line);
    const meant = FIRST_WORD.exec(line)?.[1]?.toUpperCase() ?? '';
    if (SETTING_NAMES.includes(meant) && !(meant in found))
      throw new StartupError(
        `Line ${index + 1} of ${resolve(path)} cannot be read. Write it as ${meant}=value.`,
      );
    Object.assign(variables, found);
  }
  if (SETTING_NAMES.some((name) => name in variables)) return variables;
  throw new StartupError(
    `${resolve(path)} holds no setting. Save it as UTF-8 text with lines such as PUBLIC_URL=https://help.example.com, or remove it.`,
  );
}

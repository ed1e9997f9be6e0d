import { formatBytes } from '#contracts/platform/sizes.ts';
import { plural } from '#contracts/platform/text.ts';
import { SECOND } from '#contracts/platform/time.ts';
import type { OnProgress, Tally } from '../backups/format.ts';

export function describeTally({ rows, files, bytes }: Tally): string {
  return [rows > 0 && plural(rows, 'row'), files > 0 && plural(files, 'file'), formatBytes(bytes)]
    .filter(Boolean)
    .join(', ');
}

/** Says when each step begins, and then how far it is, every two seconds. */
export function printProgress(): OnProgress {
  let [current, printedAt] = ['', 0];
  return (step, tally) => {
    if (step === current && Date.now() - printedAt < 2 * SECOND) return;
    console.error(step === current ? `  ${describeTally(tally)}` : `${step}…`);
    [current, printedAt] = [step, Date.now()];
  };
}

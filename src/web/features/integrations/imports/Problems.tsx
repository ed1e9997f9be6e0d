import type { ReactNode } from 'react';
import type { Problem } from '#contracts/integrations/imports/reading.ts';
import { plural } from '#contracts/platform/text.ts';

/** The rows that could not be read, of which there are `total`. */
export function Problems({ problems, total }: { problems: Problem[]; total: number }): ReactNode {
  return (
    <ul aria-label="Rows that cannot be read" className="wrap-anywhere">
      {problems.map(({ line, reason }) => (
        <li key={line}>
          <span className="font-medium tabular-nums">Line {line}:</span> {reason}
        </li>
      ))}
      {total > problems.length && <li>And {plural(total - problems.length, 'other row')}.</li>}
    </ul>
  );
}

import { clsx } from 'clsx';
import type { ReactNode } from 'react';

export const FIGURE_LINK =
  'underline decoration-line-strong underline-offset-4 hover:text-accent hover:decoration-accent';

interface Props {
  label: string;
  /** The first heads the rows' names. */
  headings: string[];
  rows: { key: string | number; name: ReactNode; figures: ReactNode[] }[];
  className?: string;
}

export function FigureTable({ label, headings, rows, className }: Props): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it.
    <div role="group" aria-label={label} tabIndex={0} className={clsx('overflow-auto', className)}>
      <table className="data-table max-sm:[&_:is(th,td)]:px-1">
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th
                key={heading}
                scope="col"
                className={clsx(column > 0 && 'text-right max-sm:whitespace-normal')}
              >
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="*:last:*:border-b-0">
          {rows.map(({ key, name, figures }) => (
            <tr key={key}>
              <th scope="row" className="text-sm text-ink">
                {name}
              </th>
              {figures.map((figure, column) => (
                <td key={column} className="text-right whitespace-nowrap">
                  {figure}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useShifts } from '#web/features/brands/hours/api.ts';
import { wordShift } from '#web/features/support/assignment/use-whereabouts.ts';
import { Avatar } from '#web/ui/Avatar.tsx';
import { CARD } from '#web/ui/Card.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';

const SHOWN = 6;

/** The team, with those who are there first. */
export function OnShift(): ReactNode {
  const shifts = useShifts(useBrand().id);
  return (
    <section aria-label="On shift" className={clsx(CARD, 'flex flex-col gap-3 p-4')}>
      <Loaded query={shifts} failure="Failed to load who is on shift." skeleton={<Skeleton rows={2} />}>
        {({ members }) => {
          const here = members.filter(({ on_shift }) => on_shift);
          const shown = [...here, ...members.filter(({ on_shift }) => !on_shift)].slice(
            0,
            Math.max(SHOWN, here.length),
          );
          return (
            <>
              <h3 className="flex justify-between text-xs font-medium text-muted">
                On shift
                <span className={clsx('tabular-nums', here.length === 0 && 'text-warning')}>
                  {here.length === 0 ? 'Nobody' : `${here.length} of ${members.length}`}
                </span>
              </h3>
              <ul className="flex flex-col gap-2">
                {shown.map((member) => (
                  <li key={member.user_id} className="flex items-center gap-2">
                    <Avatar name={member.name} uuid={member.uuid} size="sm" />
                    <bdi
                      title={member.name}
                      className={clsx('min-w-0 flex-1 truncate', !member.on_shift && 'text-muted')}
                    >
                      {member.name}
                    </bdi>
                    <span
                      className={clsx(
                        'text-xs whitespace-nowrap',
                        member.on_shift ? 'text-success' : 'text-muted',
                      )}
                    >
                      {wordShift(member) || 'Available'}
                    </span>
                  </li>
                ))}
              </ul>
            </>
          );
        }}
      </Loaded>
    </section>
  );
}

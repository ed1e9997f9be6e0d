import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import {
  ChevronRight,
  CircleCheck,
  Flame,
  HandCoins,
  Hourglass,
  Unplug,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Attention as Needs } from '#contracts/app/dashboard/routes.ts';
import { formatCount, plural } from '#contracts/platform/text.ts';
import { MINUTE } from '#contracts/platform/time.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { rememberSearch } from '#web/features/support/queues/place.ts';
import { Wait } from '#web/features/support/queues/Wait.tsx';
import { useApi } from '#web/lib/queries.ts';
import type { Search } from '#web/lib/screens.ts';
import { CARD } from '#web/ui/Card.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';

/** A ticket falls due and an object goes quiet without any change that the live channel could tell of. */
const FOLLOW = { refetchInterval: MINUTE };

const OBJECT_PAGES: Record<string, Pick<ItemProps, 'page' | 'search'> | undefined> = {
  'delivery-box': { page: 'store', search: { tab: 'delivery' } },
  'refund-box': { page: 'store', search: { tab: 'refunds' } },
};

export const useAttention = (brandId: number): ReturnType<typeof useApi<'GET /brands/:brandId/attention'>> =>
  useApi('GET /brands/:brandId/attention', { params: { brandId } }, FOLLOW);

interface ItemProps {
  icon: LucideIcon;
  title: ReactNode;
  text: ReactNode;
  /** Under the brand's address. */
  page?: string;
  search?: Search;
  isLate?: boolean;
  aside?: ReactNode;
  onFollow?: () => void;
}

function Item({ icon: Icon, title, text, page, search, isLate, aside, onFollow }: ItemProps): ReactNode {
  const to: string = `/dashboard/brands/${useBrand().id}/${page}`;
  const look = 'flex items-center gap-3 px-4 py-3';
  const face = (
    <>
      <span
        className={clsx(
          'flex size-9 shrink-0 items-center justify-center rounded-md',
          isLate ? 'bg-warning-soft text-warning' : 'bg-hover text-muted',
        )}
      >
        <Icon />
      </span>
      <span className="min-w-0 flex-1">
        <span className="block truncate font-medium">{title}</span>
        <span className="line-clamp-2 text-xs leading-5 wrap-anywhere text-muted">{text}</span>
      </span>
      {aside}
    </>
  );
  return (
    <li>
      {page ? (
        <Link
          to={to}
          search={search}
          onClick={onFollow}
          className={clsx(look, '-outline-offset-2! hover:bg-hover')}
        >
          {face}
          <ChevronRight className="text-line-strong" />
        </Link>
      ) : (
        <div className={look}>{face}</div>
      )}
    </li>
  );
}

function OfficeItems({
  refunds_to_approve,
  offline,
  is_relay_online,
}: NonNullable<Needs['office']>): ReactNode {
  if (refunds_to_approve + offline.length === 0 && is_relay_online)
    return (
      <Item
        icon={CircleCheck}
        title="The store is in order"
        text="No refund waits for approval, and no object is offline."
      />
    );
  return (
    <>
      {refunds_to_approve > 0 && (
        <Item
          icon={HandCoins}
          title={`${plural(refunds_to_approve, 'refund')} to approve`}
          text="Nothing is paid until you or a co-owner agrees."
          page="store"
          search={{ tab: 'refunds' }}
        />
      )}
      {!is_relay_online && (
        <Item
          icon={Unplug}
          title="The relay is offline"
          text="IMs wait until the desk's operator has it back."
        />
      )}
      {offline.map(({ id, kind, region, last_seen_at }) => (
        <Item
          key={id}
          icon={Unplug}
          title={
            <>
              A {kind.replace('-', ' ')} is offline
              {region && (
                <>
                  {' '}
                  in <bdi>{region}</bdi>
                </>
              )}
            </>
          }
          text={
            <>
              Last heard <Time value={last_seen_at} />
            </>
          }
          {...(OBJECT_PAGES[kind] ?? { page: 'setup-guide' })}
        />
      ))}
    </>
  );
}

export function Attention(): ReactNode {
  const { id: brandId } = useBrand();
  const needs = useAttention(brandId);
  const waiting = useApi(
    'GET /brands/:brandId/tickets',
    { params: { brandId }, query: { queue: 'needs_reply', limit: 1 } },
    FOLLOW,
  );
  const loading = {
    failure: 'Failed to load what needs attention.',
    skeleton: <Skeleton rows={2} className="p-4" />,
  };
  return (
    <div className={clsx(CARD, 'overflow-hidden')}>
      <Loaded query={needs} {...loading}>
        {({ overdue, office }) => (
          <Loaded query={waiting} {...loading}>
            {({ tickets: [longest], total }) => (
              <ul className="divide-y">
                {overdue > 0 && (
                  <Item
                    icon={Flame}
                    isLate
                    title={plural(overdue, 'overdue ticket')}
                    text={`Of ${formatCount(total)} waiting for a reply.`}
                    page="tickets"
                    search={{ queue: 'needs_reply' }}
                  />
                )}
                {longest ? (
                  <Item
                    icon={Hourglass}
                    title="Longest wait"
                    text={
                      <>
                        <bdi>{longest.customer_avatar_name}</bdi> · <bdi>{longest.subject}</bdi>
                      </>
                    }
                    aside={<Wait ticket={longest} />}
                    page={`tickets/${longest.id}`}
                    onFollow={() => rememberSearch(brandId, { queue: 'needs_reply' })}
                  />
                ) : (
                  <Item
                    icon={CircleCheck}
                    title="Nobody is waiting"
                    text="No ticket that you can see needs a reply."
                  />
                )}
                {office && <OfficeItems {...office} />}
              </ul>
            )}
          </Loaded>
        )}
      </Loaded>
    </div>
  );
}

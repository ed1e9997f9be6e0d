import { useNavigate, useSearch } from '@tanstack/react-router';
import { Bell, BellOff, MailOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { useBrands, useCurrentBrand } from '#web/features/brands/brand/api.ts';
import { HelpLink } from '#web/features/platform/help/HelpLink.tsx';
import { dismiss, markRead, useNotifications } from '#web/features/support/notifications/api.ts';
import { ACCOUNT, Elsewhere } from '#web/features/support/notifications/Elsewhere.tsx';
import { NotificationTable } from '#web/features/support/notifications/NotificationTable.tsx';
import { numberIn } from '#web/features/support/queues/list-state.ts';
import { FilterTab } from '#web/features/support/queues/QuickFilters.tsx';
import { usePageInRange } from '#web/features/support/queues/use-page-in-range.ts';
import { useSelection } from '#web/features/support/tickets/selection.tsx';
import type { Search } from '#web/lib/screens.ts';
import { Button } from '#web/ui/Button.tsx';
import { CARD } from '#web/ui/Card.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { EmptyState, Loaded } from '#web/ui/States.tsx';

const PER_PAGE = 25;

export default function NotificationsPage(): ReactNode {
  const current = useCurrentBrand();
  const search = useSearch({ from: '/staff/notifications' });
  const named = useBrands().data?.brands.find(({ id }) => String(id) === search.from);
  const brand = search.from === ACCOUNT ? undefined : (named ?? current);
  const navigate = useNavigate();
  const show = (next: Search): void => void navigate({ to: '.', search: { from: search.from, ...next } });
  const unreadOnly = search.filter === 'unread';
  const page = numberIn(search.page) ?? 1;

  const answer = useNotifications(brand?.id, { limit: PER_PAGE, offset: (page - 1) * PER_PAGE, unreadOnly });
  const pages = Math.ceil((answer.data?.total ?? 0) / PER_PAGE);
  usePageInRange(answer, page, pages);
  const selection = useSelection(answer.data?.notifications ?? [], `${brand?.id} ${unreadOnly} ${page}`);
  const act = (change: typeof dismiss): Promise<void> => {
    selection.set([]);
    return change(selection.rows.map(({ id }) => id));
  };

  return (
    <Page
      title="Notifications"
      description={brand ? `From ${brand.name}.` : "About your account. Open a brand to see that brand's."}
      actions={<HelpLink topic="queue#hear-of-new-tickets" />}
    >
      <div className="flex flex-wrap items-center gap-1">
        <FilterTab on={!unreadOnly} onClick={() => show({})}>
          All
        </FilterTab>
        <FilterTab on={unreadOnly} onClick={() => show({ filter: 'unread' })}>
          Unread
        </FilterTab>
        <div className="ms-auto flex gap-1.5">
          {selection.rows.some(({ read }) => !read) && (
            <Button size="sm" icon={MailOpen} onClick={() => act(markRead)}>
              Mark as Read
            </Button>
          )}
          {selection.rows.length > 0 && (
            <Button size="sm" icon={BellOff} onClick={() => act(dismiss)}>
              Dismiss
            </Button>
          )}
        </div>
      </div>
      <Elsewhere unread={answer.data?.unread_elsewhere} className={`${CARD} p-1`} />
      <Loaded query={answer} failure="Failed to load notifications.">
        {({ notifications }) =>
          notifications.length === 0 ? (
            <EmptyState icon={Bell} title="No notifications">
              New tickets and replies for you will show up here.
            </EmptyState>
          ) : (
            <NotificationTable notifications={notifications} selection={selection} />
          )
        }
      </Loaded>
      {pages > 1 && (
        <Pagination page={page} pages={pages} onChange={(to) => show({ ...search, page: String(to) })} />
      )}
    </Page>
  );
}

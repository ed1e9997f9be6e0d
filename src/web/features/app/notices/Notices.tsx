import { Link } from '@tanstack/react-router';
import { Fragment, type ReactNode } from 'react';
import { LEGAL_TITLES } from '#contracts/platform/site/legal-pages.ts';
import { api, type Output } from '#web/lib/api.ts';
import { refresh, useChange } from '#web/lib/queries.ts';
import { useSiteName } from '#web/lib/site-name.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { toastError } from '#web/ui/toast.ts';
import { Announcements } from './Announcements.tsx';
import { RecoveryNotices } from './RecoveryNotices.tsx';

type Props = Output<'GET /notices'> & { brand?: { name: string; suspension_reason: string | null } };

function Acceptance({ pages }: { pages: Props['to_accept'] }): ReactNode {
  const { mutate, isPending } = useChange(
    () => api('POST /legal-acceptances', { body: { pages } }),
    'operator',
  );
  const accept = (): void =>
    mutate(undefined, {
      onError(error) {
        toastError(error);
        void refresh('operator');
      },
    });
  return (
    <Banner
      action={
        <Button size="sm" variant="primary" busy={isPending} onClick={accept}>
          I accept
        </Button>
      }
    >
      Please read and accept {useSiteName()}&apos;s{' '}
      {pages.map(({ page, version }, at) => (
        <Fragment key={page}>
          {at > 0 && (at === pages.length - 1 ? ' and ' : ', ')}
          <a href={`/legal/${page}?version=${version}`} target="_blank" rel="noreferrer" className="link">
            {LEGAL_TITLES[page].toLowerCase()}
          </a>
        </Fragment>
      ))}
      . Until then you cannot create a brand or buy a plan.
    </Banner>
  );
}

/** What stands above every staff page, for as long as it is true. */
export default function Notices({
  alerts,
  to_accept,
  announcements,
  to_do,
  transfers,
  removals,
  brand,
}: Props): ReactNode {
  return (
    <section
      aria-label="Notices"
      className="flex max-h-1/2 shrink-0 flex-col gap-2 overflow-y-auto border-b p-3 empty:hidden"
    >
      {alerts.map(({ check, text }) => (
        <Banner key={check} tone="danger">
          {text}{' '}
          <Link
            to="/operator"
            search={{ tab: check === 'relay' || check === 'terminal' ? 'objects' : 'backups' }}
            className="font-medium whitespace-nowrap underline underline-offset-4"
          >
            Open the console
          </Link>
        </Banner>
      ))}
      <RecoveryNotices transfers={transfers} removals={removals} />
      {brand?.suspension_reason && (
        <Banner tone="danger" title={`${brand.name} is suspended`}>
          Its portal, IMs and webhooks have stopped, and nothing was deleted. The operator&apos;s reason:{' '}
          <bdi>{brand.suspension_reason}</bdi>
        </Banner>
      )}
      {to_accept.length > 0 && <Acceptance pages={to_accept} />}
      {to_do.includes('confirm_plans') && (
        <Banner
          tone="warning"
          action={
            <Link to="/operator" search={{ tab: 'plans' }} className={buttonClass({ size: 'sm' })}>
              Open the plans
            </Link>
          }
        >
          Nothing is on sale until you confirm the plans.
        </Banner>
      )}
      <Announcements announcements={announcements} />
    </section>
  );
}

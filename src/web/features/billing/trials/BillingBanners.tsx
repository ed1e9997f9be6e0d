import { lazy, Suspense, type ReactNode } from 'react';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { useLimitations, useTrialStatus } from './api.ts';
import { quotaNotice, stageNotice, type Notice } from './notices.ts';

const PayButton = lazy(() => import('./PayButton.tsx'));

interface Props {
  /** Leaves out all but what stops the team from doing something. */
  obstaclesOnly?: boolean;
  /** For a page that has the buttons to pay already. */
  withoutButtons?: boolean;
  className?: string;
}

/** Says where the brand is in its life cycle, and when its tickets are used up. */
export function BillingBanners({ obstaclesOnly, withoutButtons, className }: Props): ReactNode {
  const mayPay = useBrand().can.administer && !withoutButtons;
  const { data: status, error, refetch } = useTrialStatus();
  const limits = useLimitations().data;
  const show = (notice: Notice | undefined, wants: 'time' | 'tickets'): ReactNode =>
    notice && (
      <Banner
        tone={notice.tone}
        title={notice.title}
        className={className}
        action={
          mayPay && (
            <Suspense>
              <PayButton wants={wants} />
            </Suspense>
          )
        }
      >
        {notice.text}
      </Banner>
    );

  if (!status) {
    const retry = (
      <Button size="sm" onClick={() => refetch()}>
        Retry
      </Button>
    );
    return (
      error &&
      !obstaclesOnly && <Banner tone="danger" title="Failed to load trial information" action={retry} />
    );
  }
  return (
    <>
      {(status.isExpired || !obstaclesOnly) && show(stageNotice(status), 'time')}
      {limits && !status.isExpired && show(quotaNotice(limits), 'tickets')}
    </>
  );
}

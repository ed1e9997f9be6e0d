import type { ReactNode } from 'react';
import { PurchaseField } from '#web/features/commerce/sales/PurchaseField.tsx';
import { usePortalBrand, usePortalTopics } from '#web/features/support/portal/api.ts';
import { Subpage } from '#web/features/support/portal/Subpage.tsx';
import { TicketForm } from '#web/features/support/portal/TicketForm.tsx';
import { TopicAnswers } from '#web/features/support/portal/TopicAnswers.tsx';
import { TopicMark } from '#web/features/support/portal/Topics.tsx';
import { t } from '#web/lib/messages.ts';
import { useTitle } from '#web/lib/title.ts';
import { Loaded } from '#web/ui/States.tsx';
import { ASK, Purchases, useSelfService } from './Purchases.tsx';

/** A topic's answers, and then its form. The address of a topic that is gone still leads to a form. */
export function TopicPage({ topicId, isPreview }: { topicId: number; isPreview: boolean }): ReactNode {
  const { id: brandId, name } = usePortalBrand();
  const query = usePortalTopics(brandId);
  const topic = query.data?.topics.find(({ id }) => id === topicId);
  const mayRedeliver = useSelfService(brandId) && topic?.preset === 'not_delivered' && !isPreview;
  const title = topic?.name ?? t('portal.heading');
  useTitle(title, name);
  return (
    <Subpage>
      <Loaded query={query} failure={t('portal.topicsFailed')}>
        {() => (
          <>
            <div className="flex items-start gap-3">
              {topic && <TopicMark topic={topic} />}
              <div className="min-w-0 self-center wrap-anywhere">
                <h1 className="text-xl font-semibold tracking-tight">
                  <bdi>{title}</bdi>
                </h1>
                {topic?.hint && (
                  <p className="text-muted">
                    <bdi>{topic.hint}</bdi>
                  </p>
                )}
              </div>
            </div>
            {mayRedeliver && <Purchases brandId={brandId} />}
            <TopicAnswers brandId={brandId} topicId={topicId} />
            <div id={ASK} tabIndex={-1} className="scroll-mt-6 outline-none">
              <TicketForm isPreview={isPreview} PurchaseField={PurchaseField} topic={topic} />
            </div>
          </>
        )}
      </Loaded>
    </Subpage>
  );
}

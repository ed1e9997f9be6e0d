import { useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { FollowUp } from '#web/features/app/portal/FollowUp.tsx';
import { PortalHome } from '#web/features/app/portal/PortalHome.tsx';
import { TopicPage } from '#web/features/app/portal/TopicPage.tsx';

import { asReader, OPEN_TICKETS, RECENT_TICKETS } from '#web/features/support/portal/api.ts';
import { wantedLanguage } from '#web/features/support/portal/language.ts';
import { t } from '#web/lib/messages.ts';
import { prefetchApi } from '#web/lib/queries.ts';
import type { Prefetch } from '#web/lib/screens.ts';
import { customerToken } from '#web/lib/session.ts';
import { Banner } from '#web/ui/Banner.tsx';

export const prefetch: Prefetch = ({ params: { brandId } }) => {
  const params = { brandId };
  const reader = asReader(brandId, wantedLanguage(brandId));
  prefetchApi('GET /brands/:brandId/faqs', reader);
  prefetchApi('GET /brands/:brandId/topics', reader);
  prefetchApi('GET /brands/:brandId/articles', reader);
  prefetchApi('GET /brands/:brandId/known-issues', { params, token: null });
  prefetchApi('GET /brands/:brandId/self-service', { params, token: null });
  if (!customerToken(brandId).get()) return;
  prefetchApi('GET /brands/:brandId/customer-purchases', { params, query: { search: '' } });
  prefetchApi('GET /brands/:brandId/customer-tickets/preferences', { params });
  for (const query of [OPEN_TICKETS, RECENT_TICKETS])
    prefetchApi('GET /brands/:brandId/customer-tickets', { params, query });
};

export default function PortalPage(): ReactNode {
  const { preview, topic, follows } = useSearch({ strict: false });
  const isPreview = preview === '1';
  const [topicId, followsId] = [Number(topic), Number(follows)];
  return (
    <>
      {isPreview && <Banner title={t('portal.preview')}>{t('portal.previewNote')}</Banner>}
      {followsId ? (
        <FollowUp ticketId={followsId} isPreview={isPreview} />
      ) : topicId ? (
        <TopicPage key={topicId} topicId={topicId} isPreview={isPreview} />
      ) : (
        <PortalHome isPreview={isPreview} />
      )}
    </>
  );
}

import type { ReactNode } from 'react';
import { t } from '#web/lib/messages.ts';
import { Card } from '#web/ui/Card.tsx';
import { useFaqs } from './api.ts';
import { FaqItems } from './FaqItem.tsx';

export function TopicAnswers({ brandId, topicId }: { brandId: number; topicId: number }): ReactNode {
  const faqs = useFaqs(brandId).data?.faqs.filter(({ topic_id }) => topic_id === topicId);
  if (!faqs?.length) return null;
  return (
    <Card title={t('portal.answers')}>
      <div className="-my-3">
        <FaqItems faqs={faqs} opensFirst />
      </div>
    </Card>
  );
}

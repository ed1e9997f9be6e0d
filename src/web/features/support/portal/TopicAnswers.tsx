import type { ReactNode } from 'react';
import { t } from '#web/lib/messages.ts';
import { Card } from '#web/ui/Card.tsx';
import { AnswerList, asAnswer } from './AnswerList.tsx';
import { useArticles } from './answers.ts';
import { useFaqs } from './api.ts';

export function TopicAnswers({ brandId, topicId }: { brandId: number; topicId: number }): ReactNode {
  const faqs = useFaqs(brandId).data?.faqs.filter(({ topic_id }) => topic_id === topicId) ?? [];
  const answers = [...faqs.map(asAnswer), ...useArticles(brandId, { topic_id: topicId })];
  if (answers.length === 0) return null;
  return (
    <Card title={t('portal.answers')}>
      <div className="-my-3">
        <AnswerList answers={answers} opensFirst />
      </div>
    </Card>
  );
}

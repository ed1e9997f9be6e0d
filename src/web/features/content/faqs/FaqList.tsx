import { useState, type ReactNode } from 'react';
import type { Faq } from '#contracts/content/faqs/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { CARD } from '#web/ui/Card.tsx';
import { RichText } from '#web/ui/RichText.tsx';
import { Entry } from '../ordering/Entry.tsx';
import { SortableList } from '../ordering/SortableList.tsx';
import { useLiveTopics } from '../topics/api.ts';
import { deleteFaq, reorderFaqs } from './api.ts';
import { FaqForm } from './FaqForm.tsx';
import { FaqVersions } from './FaqVersions.tsx';

export function FaqList({ faqs, empty }: { faqs: Faq[]; empty: ReactNode }): ReactNode {
  const brandId = useBrand().id;
  const topics = useLiveTopics(brandId);
  const [editing, setEditing] = useState<Faq>();
  const close = (): void => setEditing(undefined);
  const orphan = editing && !faqs.some(({ id }) => id === editing.id) && (
    <div className={CARD}>
      <FaqForm faq={editing} isGone onClose={close} />
    </div>
  );
  if (faqs.length === 0) return orphan || empty;
  return (
    <>
      {orphan}
      <SortableList
        label="FAQs"
        items={faqs}
        nameOf={(faq) => faq.question}
        onReorder={(moved) => reorderFaqs(brandId, moved)}
      >
        {(faq, handle) =>
          faq.id === editing?.id ? (
            <FaqForm faq={faq} onClose={close} />
          ) : (
            <Entry
              handle={handle}
              title={faq.question}
              detail={topics.find(({ id }) => id === faq.topic_id)?.name}
              controls={<FaqVersions brandId={brandId} faq={faq} />}
              body={{ name: 'Answer', content: <RichText html={faq.answer} /> }}
              onEdit={() => setEditing(faq)}
              onDelete={() => void deleteFaq(brandId, faq)}
            />
          )
        }
      </SortableList>
    </>
  );
}

import { useState, type ReactNode } from 'react';
import type { Faq } from '#contracts/content/faqs/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { RichText } from '#web/ui/RichText.tsx';
import { Entry } from '../ordering/Entry.tsx';
import { SortableList } from '../ordering/SortableList.tsx';
import { deleteFaq, reorderFaqs } from './api.ts';
import { FaqForm } from './FaqForm.tsx';

export function FaqList({ faqs }: { faqs: Faq[] }): ReactNode {
  const brandId = useBrand().id;
  const [editing, setEditing] = useState<number>();
  return (
    <SortableList
      label="FAQs"
      items={faqs}
      nameOf={(faq) => faq.question}
      onReorder={(moved) => reorderFaqs(brandId, moved)}
    >
      {(faq, handle) =>
        faq.id === editing ? (
          <FaqForm faq={faq} onClose={() => setEditing(undefined)} />
        ) : (
          <Entry
            handle={handle}
            title={faq.question}
            body={{ name: 'Answer', content: <RichText html={faq.answer} /> }}
            onEdit={() => setEditing(faq.id)}
            onDelete={() => void deleteFaq(brandId, faq)}
          />
        )
      }
    </SortableList>
  );
}

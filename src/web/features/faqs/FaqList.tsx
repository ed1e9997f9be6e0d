import { useState, type ReactNode } from 'react';
import type { Faq } from '#contracts/faqs.ts';
import { RichText } from '#web/ui/RichText.tsx';
import { useBrand } from '../brands/api.ts';
import { Entry } from '../content/Entry.tsx';
import { SortableList } from '../content/SortableList.tsx';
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

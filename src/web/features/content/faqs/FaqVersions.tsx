import type { ReactNode } from 'react';
import type { Faq } from '#contracts/content/faqs/routes.ts';
import { VersionsButton } from '#web/features/brands/versions/VersionsButton.tsx';
import type { EditorSlot } from '#web/features/brands/versions/translatable.ts';
import { api } from '#web/lib/api.ts';
import { RichTextField } from '../rich-text/RichTextField.tsx';

export function FaqVersions({ brandId, faq }: { brandId: number; faq: Faq }): ReactNode {
  const editor = (slot: EditorSlot): ReactNode => (
    <RichTextField
      {...slot}
      upload={(file, onProgress) =>
        api('POST /brands/:brandId/faqs/upload-image', {
          params: { brandId },
          files: { image: [file] },
          onProgress,
        })
      }
    />
  );
  return (
    <VersionsButton
      title={faq.question}
      draftName={`faq-${faq.id}`}
      versions={faq.versions}
      fields={[
        { name: 'question', label: 'Question', own: faq.question },
        { name: 'answer', label: 'Answer', own: faq.answer_text, editor },
      ]}
      save={(language, { question = '', answer = '' }, previous) =>
        api('PUT /brands/:brandId/faqs/:faqId/versions/:language', {
          params: { brandId, faqId: faq.id, language },
          body: { question, answer, previous },
        })
      }
      refreshes="faqs"
    />
  );
}

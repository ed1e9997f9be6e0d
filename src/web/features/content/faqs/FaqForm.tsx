import { useState, type ReactNode } from 'react';
import { useController, useForm, useWatch } from 'react-hook-form';
import type { Faq } from '#contracts/content/faqs/routes.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { api } from '#web/lib/api.ts';
import { submitWith, textRules, useFormDraft } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { Counter, Field, Input } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { toast } from '#web/ui/toast.ts';
import { RichTextField } from '../rich-text/RichTextField.tsx';

/** Edits `faq`, or without one, adds an FAQ. */
export function FaqForm({ faq, onClose }: { faq?: Faq; onClose: () => void }): ReactNode {
  const params = { brandId: useBrand().id };
  const form = useForm({ defaultValues: { question: faq?.question ?? '', answer: faq?.answer ?? '' } });
  useFormDraft(form, useDraftKey(`faq-${faq?.id ?? 'new'}`));
  const [uploading, setUploading] = useState(false);
  const question = useWatch({ control: form.control, name: 'question' });
  const answer = useController({ control: form.control, name: 'answer' }).field;
  const { errors } = form.formState;

  const close = (): void => {
    form.reset();
    onClose();
  };
  const submit = submitWith(
    form,
    async (values) => {
      const body = { ...values, images: [] };
      const { message } = await (faq
        ? api('PUT /brands/:brandId/faqs/:faqId', { params: { ...params, faqId: faq.id }, body })
        : api('POST /brands/:brandId/faqs', { params, body }));
      await refresh('faqs');
      toast(message);
      close();
    },
    faq ? 'Failed to update FAQ' : 'Failed to create FAQ',
  );

  return (
    <form aria-label={faq ? 'Edit FAQ' : 'New FAQ'} onSubmit={submit} className="flex flex-col gap-4 p-4">
      <Field
        label="Question"
        error={errors.question?.message}
        aside={<Counter text={question} max={LIMITS.faqQuestion} />}
      >
        <Input
          autoFocus
          autoComplete="off"
          {...form.register('question', textRules('Question', LIMITS.faqQuestion))}
        />
      </Field>
      <RichTextField
        label="Answer"
        error={errors.answer?.message}
        value={answer.value}
        onChange={answer.onChange}
        upload={(file, onProgress) =>
          api('POST /brands/:brandId/faqs/upload-image', { params, files: { image: [file] }, onProgress })
        }
        onBusyChange={setUploading}
      />
      <FormFooter
        form={form}
        action="Save FAQ"
        disabled={uploading || !question.trim() || !answer.value}
        onCancel={close}
      />
    </form>
  );
}

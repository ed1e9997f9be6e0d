import { useState, type ReactNode } from 'react';
import { useController, useWatch } from 'react-hook-form';
import type { Faq } from '#contracts/content/faqs/routes.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { api } from '#web/lib/api.ts';
import { textRules } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { useSharedForm } from '#web/lib/shared-form.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Clashes } from '#web/ui/Clash.tsx';
import { Counter, Field, Input } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { toast } from '#web/ui/toast.ts';
import { RichTextField } from '../rich-text/RichTextField.tsx';
import { TopicSelect } from '../topics/TopicSelect.tsx';

interface Props {
  faq?: Faq;
  /** Someone else has deleted `faq` meanwhile, so saving adds it again. */
  isGone?: boolean;
  onClose: () => void;
}

/** Edits `faq`, or without one, adds an FAQ. */
export function FaqForm({ faq, isGone, onClose }: Props): ReactNode {
  const params = { brandId: useBrand().id };
  const shared = useSharedForm({
    saved: faq ?? { question: '', answer: '', topic_id: null },
    toValues: ({ question, answer, topic_id }) => ({ question, answer, topic_id }),
    draftKey: useDraftKey(`faq-${faq?.id ?? 'new'}`),
  });
  const { form } = shared;
  const [uploading, setUploading] = useState(false);
  const question = useWatch({ control: form.control, name: 'question' });
  const answer = useController({ control: form.control, name: 'answer' }).field;
  const topic = useController({ control: form.control, name: 'topic_id' }).field;
  const { errors } = form.formState;

  const close = (): void => {
    form.reset();
    onClose();
  };
  const submit = shared.submitWith(
    async ({ values, edits, previous }) => {
      const { message } = await (faq && !isGone
        ? api('PUT /brands/:brandId/faqs/:faqId', {
            params: { ...params, faqId: faq.id },
            body: { ...edits, previous },
          })
        : api('POST /brands/:brandId/faqs', { params, body: values }));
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
      <Field
        label="Topic"
        hint="Customers who choose this topic read the FAQ before its form."
        error={errors.topic_id?.message}
      >
        <TopicSelect brandId={params.brandId} value={topic.value} onChange={topic.onChange} none="None" />
      </Field>
      {isGone && <Banner tone="warning">Someone else has deleted this FAQ. Saving adds it again.</Banner>}
      <Clashes of={shared} fields={{ topic_id: 'topic', answer: ['answer', 'html'] }} />
      <FormFooter
        form={form}
        action="Save FAQ"
        disabled={uploading || !question.trim() || !answer.value}
        onCancel={close}
      />
    </form>
  );
}

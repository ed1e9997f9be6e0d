import { clsx } from 'clsx';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { LIMITS } from '#contracts/platform/limits.ts';
import { ApiError, errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { submitWith, textRules, useFormDraft } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { useCustomer } from '#web/lib/session.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Actions } from '#web/ui/Dialog.tsx';
import { Counter, Field, Textarea } from '#web/ui/Field.tsx';
import { STARS } from '#web/ui/Stars.tsx';
import { toast } from '#web/ui/toast.ts';

const LABELS = ['Poor', 'Fair', 'Good', 'Very Good', 'Excellent'];

interface Props {
  params: { brandId: number; ticketId: number };
  /** The member whom the form names, if it names one. */
  agentId?: number;
  onRated?: () => void;
  /** Another way out, beside the submit button. */
  children?: ReactNode;
}

export function RatingForm({ params, agentId, onRated, children }: Props): ReactNode {
  const form = useForm({ defaultValues: { rating: '', comment: '' } });
  useFormDraft(form, `customer-${useCustomer(params.brandId)?.uuid}:ticket-${params.ticketId}:rating`);
  const [chosen, comment] = useWatch({ control: form.control, name: ['rating', 'comment'] });
  const rating = Number(chosen);
  const { errors, isSubmitting } = form.formState;

  const submit = submitWith(form, async (body) => {
    try {
      await api('POST /brands/:brandId/customer-tickets/:ticketId/rate', {
        params,
        body: { ...body, agent_id: agentId },
      });
      toast('Thank you for your feedback!');
    } catch (error) {
      if (!(error instanceof ApiError && error.body.code === 'already_rated')) {
        return form.setError('root', {
          message: `Failed to submit rating: ${errorMessage(error, 'Unknown error')}`,
        });
      }
      toast('This ticket has already been rated. Thank you for your feedback!');
    }
    form.reset();
    onRated?.();
    await refresh('ticket');
  });

  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      <fieldset className="flex items-center">
        <legend className="sr-only">Rating</legend>
        {STARS.map((stars) => (
          <label
            key={stars}
            title={LABELS[stars - 1]}
            className="relative rounded-md p-1.5 outline-accent hover:bg-hover has-focus-visible:outline-2"
          >
            <input
              type="radio"
              value={stars}
              aria-label={`${stars} of 5: ${LABELS[stars - 1]}`}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
              {...form.register('rating')}
            />
            <Star
              className={clsx('size-7', stars <= rating ? 'fill-star text-star' : 'text-muted')}
              strokeWidth={1.5}
            />
          </label>
        ))}
        <span className="ms-2 font-medium">{LABELS[rating - 1]}</span>
      </fieldset>
      <Field
        label="Comment (optional)"
        error={errors.comment?.message}
        aside={<Counter text={comment} max={LIMITS.ratingComment} />}
      >
        <Textarea
          rows={2}
          readOnly={isSubmitting}
          {...form.register('comment', textRules('Comment', LIMITS.ratingComment, { required: false }))}
        />
      </Field>
      <FormError message={errors.root?.message} />
      <Actions>
        {children}
        <Button type="submit" variant="primary" busy={isSubmitting} disabled={!rating}>
          Submit Rating
        </Button>
      </Actions>
    </form>
  );
}

import { clsx } from 'clsx';
import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { LIMITS } from '#contracts/platform/limits.ts';
import { ApiError, errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { submitWith, textRules, useFormDraft } from '#web/lib/forms.ts';
import { t } from '#web/lib/messages.ts';
import { refresh } from '#web/lib/queries.ts';
import { useCustomer } from '#web/lib/session.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Actions } from '#web/ui/Dialog.tsx';
import { Counter, Field, Textarea } from '#web/ui/Field.tsx';
import { STARS } from '#web/ui/Stars.tsx';
import { toast } from '#web/ui/toast.ts';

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
  const rating = STARS.find((stars) => stars === Number(chosen));
  const { errors, isSubmitting } = form.formState;

  const submit = submitWith(form, async (body) => {
    try {
      await api('POST /brands/:brandId/customer-tickets/:ticketId/rate', {
        params,
        body: { ...body, agent_id: agentId },
      });
      toast(t('portal.thanks'));
    } catch (error) {
      if (!(error instanceof ApiError && error.body.code === 'already_rated')) {
        return form.setError('root', {
          message: t('portal.ratingFailed', { reason: errorMessage(error, t('portal.unknownError')) }),
        });
      }
      toast(t('portal.ratedAlready'));
    }
    form.reset();
    onRated?.();
    await refresh('ticket');
  });

  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      <fieldset className="flex flex-wrap items-center">
        <legend className="sr-only">{t('portal.rating')}</legend>
        {STARS.map((stars) => (
          <label
            key={stars}
            title={t(`portal.rating${stars}`)}
            className="relative rounded-md p-1.5 outline-accent hover:bg-hover has-focus-visible:outline-2"
          >
            <input
              type="radio"
              value={stars}
              aria-label={t('portal.starChoice', { stars, label: t(`portal.rating${stars}`) })}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
              {...form.register('rating')}
            />
            <Star
              className={clsx('size-7', stars <= Number(chosen) ? 'fill-star text-star' : 'text-muted')}
              strokeWidth={1.5}
            />
          </label>
        ))}
        <span className="ms-2 font-medium">{rating && t(`portal.rating${rating}`)}</span>
      </fieldset>
      <Field
        label={t('portal.optional', { label: t('portal.comment') })}
        error={errors.comment?.message}
        aside={<Counter text={comment} max={LIMITS.ratingComment} />}
      >
        <Textarea
          rows={2}
          readOnly={isSubmitting}
          {...form.register(
            'comment',
            textRules(t('portal.comment'), LIMITS.ratingComment, { required: false }),
          )}
        />
      </Field>
      <FormError message={errors.root?.message} />
      <Actions>
        {children}
        <Button type="submit" variant="primary" busy={isSubmitting} disabled={!rating}>
          {t('portal.submitRating')}
        </Button>
      </Actions>
    </form>
  );
}

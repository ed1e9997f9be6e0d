import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { LIMITS } from '#contracts/limits.ts';
import { api } from '#web/lib/api.ts';
import { submitWith, useFormDraft } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Actions, Dialog } from '#web/ui/Dialog.tsx';
import { Counter, Field, Textarea } from '#web/ui/Field.tsx';
import { TICKET_ROUTES, useDraftKey } from '../tickets/api.ts';
import { messageProblem, submitOnCtrlEnter, type ReplyParams } from './api.ts';

interface Props {
  params: ReplyParams;
  text: string;
  onClose: () => void;
}

export function EditReplyDialog({ params, text, onClose }: Props): ReactNode {
  const form = useForm({ defaultValues: { message: text } });
  useFormDraft(form, useDraftKey(`reply-${params.replyId}:edit`));
  const message = useWatch({ control: form.control, name: 'message' });
  const { errors, isSubmitting } = form.formState;
  const finish = (): void => {
    form.reset();
    onClose();
  };
  const submit = submitWith(
    form,
    async (body) => {
      await api('PATCH /brands/:brandId/tickets/:ticketId/replies/:replyId', { params, body });
      await refresh(TICKET_ROUTES);
      finish();
    },
    'Failed to edit reply',
  );

  return (
    <Dialog
      open
      onOpenChange={onClose}
      shape="md"
      title="Edit Reply"
      description="The earlier text stays in the history, and no new IM is sent."
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field
          label="Message"
          error={errors.message?.message}
          aside={<Counter text={message} max={LIMITS.message} />}
        >
          <Textarea
            rows={8}
            onKeyDown={submitOnCtrlEnter}
            {...form.register('message', { validate: messageProblem })}
          />
        </Field>
        <FormError message={errors.root?.message} />
        <Actions>
          <Button onClick={finish}>Cancel</Button>
          <Button type="submit" variant="primary" busy={isSubmitting}>
            Save Changes
          </Button>
        </Actions>
      </form>
    </Dialog>
  );
}

import { CircleCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Controller, useForm, useWatch } from 'react-hook-form';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Priority } from '#contracts/support/tickets/status.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { api } from '#web/lib/api.ts';
import { useDraftFiles } from '#web/ui/draft-files.ts';
import { submitWith, textRules, useFormDraft } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Actions, Dialog } from '#web/ui/Dialog.tsx';
import { Counter, Field, Input, Select, Textarea } from '#web/ui/Field.tsx';
import { AttachButton, PickedImages } from '#web/ui/ImagePicker.tsx';
import { toast } from '#web/ui/toast.ts';
import { useImagePicker } from '#web/ui/use-image-picker.ts';
import { AssigneeOptions, PriorityOptions } from './options.tsx';
import { avatarFormatProblem, useCustomerLookUp, type CustomerLookUp } from './use-customer-look-up.ts';

const BLANK = {
  customer_uuid: '',
  subject: '',
  description: '',
  priority: 'medium' as Priority,
  assigned_to: '',
};
function LookUpState({ found, searching }: CustomerLookUp): ReactNode {
  return (
    <span role="status" className="flex items-center gap-1.5">
      {found && <CircleCheck className="text-success" />}
      {found && <bdi className="font-medium text-success">{found.avatarName}</bdi>}
      {!found && (searching ? 'Looking up the avatar...' : "The avatar's name works too.")}
    </span>
  );
}

export default function CreateTicketDialog({ onClose }: { onClose: () => void }): ReactNode {
  const brand = useBrand();
  const draftKey = useDraftKey('new-ticket');
  const form = useForm({ defaultValues: BLANK });
  useFormDraft(form, draftKey);
  const [files, setFiles] = useDraftFiles(draftKey);
  const picker = useImagePicker(files, setFiles);
  const [progress, setProgress] = useState(0);
  const [customer, description] = useWatch({ control: form.control, name: ['customer_uuid', 'description'] });
  const lookUp = useCustomerLookUp(brand.id, customer.trim());
  const { errors, isSubmitting } = form.formState;

  const checkCustomer = (text: string): string | true => avatarFormatProblem(text.trim()) ?? true;
  const submit = submitWith(
    form,
    async (values) => {
      const found = await lookUp.resolve();
      if (!found) return form.setFocus('customer_uuid');
      const body = { ...values, customer_uuid: found.uuid };
      const params = { brandId: brand.id };
      const { message } = await api('POST /brands/:brandId/tickets', {
        params,
        body,
        files: { files },
        onProgress: setProgress,
      });
      form.reset(BLANK);
      setFiles([]);
      toast(message);
      onClose();
      await refresh('ticket');
    },
    ['Failed to create ticket.', 'Network error creating ticket.'],
  );

  return (
    <Dialog
      open
      onOpenChange={onClose}
      shape="md"
      title="Create Ticket"
      description={
        brand.sends_ims
          ? 'On behalf of a customer, who gets a link to it in-world unless they have stopped your IMs. Those who have never come to you get one within a daily limit.'
          : "On behalf of a customer. This brand's IMs are off, so tell them yourself."
      }
    >
      <form onSubmit={submit} {...picker.dropProps} className="flex flex-col gap-4">
        <Field
          label="Customer UUID *"
          hint={<LookUpState {...lookUp} />}
          error={lookUp.found ? undefined : (lookUp.problem ?? errors.customer_uuid?.message)}
        >
          <Input
            autoComplete="off"
            spellCheck={false}
            placeholder="xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx"
            {...form.register('customer_uuid', { validate: checkCustomer, onBlur: lookUp.settle })}
          />
        </Field>
        <Field label="Subject *" error={errors.subject?.message}>
          <Input
            autoComplete="off"
            readOnly={isSubmitting}
            {...form.register('subject', textRules('Subject', LIMITS.subject))}
          />
        </Field>
        <Field
          label="Description *"
          error={errors.description?.message}
          aside={<Counter text={description} max={LIMITS.message} />}
        >
          <Textarea
            rows={5}
            readOnly={isSubmitting}
            {...form.register('description', textRules('Description', LIMITS.message))}
          />
        </Field>
        <div className="grid gap-4 sm:grid-cols-2">
          <Field label="Priority">
            <Select {...form.register('priority')}>
              <PriorityOptions />
            </Select>
          </Field>
          <Field label="Assign To *" error={errors.assigned_to?.message}>
            <Controller
              control={form.control}
              name="assigned_to"
              render={({ field }) => (
                <Select {...field} disabled={!brand.can.manageTickets}>
                  <option value="">{brand.can.manageTickets ? 'Automatic' : 'Me'}</option>
                  {brand.can.manageTickets && <AssigneeOptions brandId={brand.id} />}
                </Select>
              )}
            />
          </Field>
        </div>
        <PickedImages picker={picker} progress={isSubmitting ? progress : undefined} />
        <FormError message={errors.root?.message} />
        <Actions>
          <span className="-ms-3 me-auto">
            <AttachButton picker={picker} disabled={isSubmitting} />
          </span>
          <Button onClick={onClose} className="max-sm:hidden">
            Cancel
          </Button>
          <Button type="submit" variant="primary" busy={isSubmitting}>
            Create Ticket
          </Button>
        </Actions>
      </form>
    </Dialog>
  );
}

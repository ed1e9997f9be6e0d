import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import {
  EVENT_LABELS,
  WEBHOOK_EVENTS,
  WEBHOOK_KINDS,
  WEBHOOK_LIMITS,
  type WebhookEvent,
  type WebhookKind,
} from '#contracts/integrations/webhooks/events.ts';
import type { Webhook } from '#contracts/integrations/webhooks/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { editedFields, submitWith, textRules } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Checkbox, Field, Input } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { Segments } from '#web/ui/Segments.tsx';
import { toast } from '#web/ui/toast.ts';
import { KINDS } from './kinds.ts';

const KIND_OPTIONS = WEBHOOK_KINDS.map((value) => ({ value, label: KINDS[value].label }));

interface Values {
  kind: WebhookKind;
  name: string;
  url: string;
  events: WebhookEvent[];
}

interface Props {
  /** Without one, the dialog adds a webhook. */
  webhook?: Webhook;
  onSecret: (secret: string) => void;
  onClose: () => void;
}

/** Keeps no draft, because the address is a secret. */
export function WebhookDialog({ webhook, onSecret, onClose }: Props): ReactNode {
  const brandId = useBrand().id;
  const form = useForm<Values>({
    defaultValues: {
      kind: webhook?.kind ?? 'discord',
      name: webhook?.name ?? '',
      url: '',
      events: webhook?.events ?? ['ticket.created', 'customer.replied'],
    },
  });
  const kind = useWatch({ control: form.control, name: 'kind' });
  const { errors } = form.formState;
  const save = async (values: Values): Promise<{ message: string; secret?: string | null }> =>
    webhook
      ? api('PATCH /brands/:brandId/webhooks/:webhookId', {
          params: { brandId, webhookId: webhook.id },
          body: {
            ...editedFields({ name: values.name, events: values.events }, form.formState.defaultValues),
            url: values.url.trim() || undefined,
          },
        })
      : api('POST /brands/:brandId/webhooks', { params: { brandId }, body: values });
  const submit = submitWith(
    form,
    async (values) => {
      const { message, secret } = await save(values);
      await refresh('webhooks');
      onClose();
      if (secret) onSecret(secret);
      else toast(message);
    },
    'Failed to save the webhook',
  );
  const chosenEvents = form.register('events', {
    validate: (events) => events.length > 0 || 'Choose at least one event',
  });

  return (
    <Dialog open onOpenChange={onClose} title={webhook ? 'Edit Webhook' : 'Add Webhook'} shape="md">
      <form onSubmit={submit} className="flex flex-col gap-4">
        {!webhook && (
          <Segments
            label="Kind"
            options={KIND_OPTIONS}
            value={kind}
            onChange={(chosen) => form.setValue('kind', chosen)}
          />
        )}
        <Field label="Name" error={errors.name?.message}>
          <Input autoComplete="off" {...form.register('name', textRules('Name', WEBHOOK_LIMITS.name))} />
        </Field>
        <Field
          label="Address"
          error={errors.url?.message}
          hint={webhook ? `Leave it empty to keep the one at ${webhook.host}.` : KINDS[kind].help}
        >
          <Input
            autoComplete="off"
            inputMode="url"
            spellCheck={false}
            placeholder={KINDS[kind].example}
            {...form.register('url', textRules('Address', WEBHOOK_LIMITS.url, { required: !webhook }))}
          />
        </Field>
        <fieldset>
          <legend className="mb-1.5 font-medium">Send on</legend>
          <div className="grid grid-cols-2 gap-1 sm:grid-cols-3">
            {WEBHOOK_EVENTS.map((event) => (
              <Checkbox key={event} label={EVENT_LABELS[event]} value={event} {...chosenEvents} />
            ))}
          </div>
          {errors.events && (
            <p role="alert" className="mt-1.5 text-xs text-danger">
              {errors.events.message}
            </p>
          )}
        </fieldset>
        <FormFooter form={form} action="Save Webhook" onCancel={onClose} />
      </form>
    </Dialog>
  );
}

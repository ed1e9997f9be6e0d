import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { plural } from '#contracts/platform/text.ts';
import { inLanguage } from '#contracts/platform/versions.ts';
import { fillReply } from '#contracts/support/replies/placeholders.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { submitWith, useFormDraft } from '#web/lib/forms.ts';
import { useUser } from '#web/lib/session.ts';
import { askToConfirm } from '#web/ui/confirm.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Select } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { toast } from '#web/ui/toast.ts';
import { useSavedReplies } from '../saved-replies/api.ts';
import { ReplyFields, valuesOf, type ReplyValues } from '../saved-replies/ReplyFields.tsx';
import type { Bulk, BulkReply } from './use-bulk.ts';

interface Props {
  tickets: Ticket[];
  send: Bulk['reply'];
  onClose: () => void;
}

export default function BulkReplyDialog({ tickets, send, onClose }: Props): ReactNode {
  // One that redelivers would promise here what is not sent.
  const saved = (useSavedReplies(useBrand().id).data?.saved_replies ?? []).filter(
    ({ redelivers }) => !redelivers,
  );
  const agent = useUser()?.avatarName ?? '';
  const form = useForm({ defaultValues: valuesOf() });
  useFormDraft(form, useDraftKey('bulk-reply'));
  const [name, body] = useWatch({ control: form.control, name: ['name', 'body'] });
  const [first] = tickets;
  const many = plural(tickets.length, 'ticket');
  const discard = (): void => {
    form.reset();
    onClose();
  };
  const named = (wanted: string): ReplyValues => valuesOf(saved.find((reply) => reply.name === wanted));
  // Once the text is edited, the versions no longer say the same.
  const versions = saved.find((reply) => reply.name === name && reply.body === body)?.versions ?? {};
  const preview = first && fillReply(inLanguage({ body, versions }, first.language).body, first, agent);
  const startFrom = async (wanted: string): Promise<void> => {
    const isOwnText = body.trim() !== '' && body !== named(name).body;
    const question = {
      title: 'Replace your text?',
      message: 'What you have written here is lost.',
      action: 'Replace',
    };
    if (!isOwnText || (await askToConfirm(question))) form.reset(named(wanted), { keepDefaultValues: true });
  };
  const submit = submitWith(
    form,
    async ({ body: message, status, tags }) => {
      // The text stays for the tickets that refused it.
      if (!(await send({ message, versions: versions as BulkReply['versions'], status, add_tags: tags })))
        return onClose();
      toast(`Replied to ${many}`);
      discard();
    },
    ['Failed to send reply.', 'Network error sending reply.'],
  );
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={`Reply to ${many}`}
      description="Each customer gets a reply of their own, and does not see the others."
      shape="md"
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        {saved.length > 0 && (
          <Field label="Start from a saved reply">
            <Select value={name} onChange={({ target }) => void startFrom(target.value)}>
              <option value="">None</option>
              {saved.map((reply) => (
                <option key={reply.id} value={reply.name}>
                  {reply.name}
                </option>
              ))}
            </Select>
          </Field>
        )}
        <ReplyFields form={form} />
        {Object.keys(versions).length > 0 && (
          <p className="text-xs text-muted">
            While you leave its text as it is, each ticket gets the version in its language.
          </p>
        )}
        {preview && preview !== body && (
          <section aria-label="Preview" className="rounded-lg border px-3 py-2">
            <p className="text-xs text-muted">
              As <bdi>{first.customer_avatar_name}</bdi> will read it
            </p>
            <PlainText text={preview} />
          </section>
        )}
        <FormFooter form={form} action={`Send to ${many}`} onCancel={discard} />
      </form>
    </Dialog>
  );
}

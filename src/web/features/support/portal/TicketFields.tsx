import {
  Fragment,
  lazy,
  Suspense,
  useEffect,
  useState,
  type ChangeEvent,
  type ComponentType,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import type { PortalTopic } from '#contracts/content/topics/routes.ts';
import { ApiError, errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { t } from '#web/lib/messages.ts';
import { refresh, useChange } from '#web/lib/queries.ts';
import { useUser, type Avatar } from '#web/lib/session.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { useDraftFiles } from '#web/ui/draft-files.ts';
import { Counter, Field, Input, Textarea } from '#web/ui/Field.tsx';
import { AttachButton, PickedImages } from '#web/ui/ImagePicker.tsx';
import { useImagePicker } from '#web/ui/use-image-picker.ts';
import { usePortalBrand, usePreferences } from './api.ts';
import { formLines, lineProblem, type FormLine } from './form-lines.ts';
import { MatchingFaqs } from './MatchingFaqs.tsx';
import { NotTakingTickets } from './NotTakingTickets.tsx';
import { editTicketDraft, ticketDraftKey, useTicketDraft } from './ticket-draft.ts';

const ConfirmAvatarDialog = lazy(() => import('./ConfirmAvatarDialog.tsx'));

/** Drafts whose writer has just confirmed their avatar. Signing in starts the page afresh, and its new form sends them. */
const confirmed = new Set<string>();

export interface PurchaseFieldProps {
  brandId: number;
  /** A purchase's id, or nothing. */
  value: string;
  onChange: (value: string) => void;
}

export interface FormPurpose {
  PurchaseField: ComponentType<PurchaseFieldProps>;
  topic?: PortalTopic;
  /** The closed ticket that it follows up. */
  followsId?: number;
}

interface Props extends FormPurpose {
  /** Absent for a guest, and in a preview, which cannot be submitted. */
  customer?: Avatar;
  /** A visitor who will confirm their avatar once they have written. */
  isGuest: boolean;
  onSubmitted: (ticketId: number) => void;
}

interface LineProps {
  line: FormLine;
  value?: string;
  error?: string;
  readOnly: boolean;
  onChange: (value: string) => void;
}

function Line({
  line: { name, label, required, example, hint, max },
  value = '',
  error,
  readOnly,
  onChange,
}: LineProps): ReactNode {
  const control = {
    name,
    value,
    readOnly,
    placeholder: example,
    className: 'text-ellipsis',
    onChange: ({ target }: ChangeEvent<{ value: string }>) => onChange(target.value),
  };
  const isLong = name === 'description';
  return (
    <Field
      label={required ? label : t('portal.optional', { label })}
      hint={hint}
      error={error}
      aside={isLong && <Counter text={value} max={max} />}
    >
      {isLong ? (
        <Textarea rows={6} {...control} />
      ) : name === 'email' ? (
        <Input type="email" autoComplete="email" {...control} />
      ) : (
        <Input autoComplete="off" {...control} />
      )}
    </Field>
  );
}

/** Without the form library, which would be a fifteenth of all that a customer first downloads. */
export function TicketFields({
  customer,
  isGuest,
  PurchaseField,
  topic,
  followsId,
  onSubmitted,
}: Props): ReactNode {
  const { id: brandId, accepts_tickets, form_fields, sends_ims } = usePortalBrand();
  const previewer = useUser()?.id;
  const guestKey = ticketDraftKey('guest', brandId);
  // What was written before signing in is finished first.
  const isBegun = Object.keys(useTicketDraft(guestKey)).length > 0;
  const draftKey =
    isGuest || (customer && isBegun)
      ? guestKey
      : ticketDraftKey(customer?.uuid ?? `preview-${previewer}`, brandId);
  const [isConfirming, setConfirming] = useState(false);
  const draft = useTicketDraft(draftKey);
  const { subject = '', description = '', purchase_id = '' } = draft;
  const [files, setFiles] = useDraftFiles(draftKey);
  const picker = useImagePicker(files, setFiles);
  const [progress, setProgress] = useState(0);
  const [wasTried, setTried] = useState(false);
  const getsIms = !usePreferences(brandId)?.ims_stopped && sends_ims;
  const lines = formLines(purchase_id ? {} : form_fields, topic, getsIms);

  const send = useChange(async () => {
    const own = Object.fromEntries(
      lines.filter(({ name }) => !name.includes('.')).map(({ name }) => [name, draft[name]]),
    );
    const answers =
      topic && JSON.stringify(Object.fromEntries(topic.fields.map(({ id }) => [id, draft[`answers.${id}`]])));
    const body = { ...own, subject, purchase_id, answers, topic_id: topic?.id, follows_id: followsId };
    const { ticket } = await api('POST /brands/:brandId/customer-tickets', {
      params: { brandId },
      body,
      files: { files },
      onProgress: setProgress,
    })
      // A refusal may be for a field that the brand has added since the page loaded.
      .finally(() => void refresh(['ticket', 'billing', 'topics']));
    editTicketDraft(draftKey, () => ({}));
    setFiles([]);
    onSubmitted(ticket.id);
  });
  useEffect(() => {
    if (customer && confirmed.delete(draftKey)) send.mutate();
  });
  const refusal = send.error ? errorMessage(send.error, t('portal.submitFailed')) : undefined;
  const refused = lines.find(({ name }) => send.error instanceof ApiError && name === send.error.body.field);
  const errorOf = (line: FormLine): string | undefined =>
    (wasTried && lineProblem(line, draft[line.name])) || (line === refused ? refusal : undefined);

  const set = (name: string, value: string): void => {
    if (name === refused?.name) send.reset();
    editTicketDraft(draftKey, (typed) => ({ ...typed, [name]: value }));
  };
  const submit = (event: SyntheticEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = event.currentTarget;
    const focusOn = (name?: string): void =>
      form.querySelector<HTMLElement>(`[name="${CSS.escape(name ?? '')}"]`)?.focus();
    const faulty = lines.find((line) => lineProblem(line, draft[line.name]));
    setTried(true);
    if (faulty) focusOn(faulty.name);
    else if (isGuest) setConfirming(true);
    else
      send.mutate(undefined, { onError: (error) => error instanceof ApiError && focusOn(error.body.field) });
  };

  if (!accepts_tickets) return <NotTakingTickets unsent={`${subject}\n\n${description}`.trim()} />;

  return (
    <>
      <form onSubmit={submit} noValidate className="flex flex-col gap-4" {...picker.dropProps}>
        {customer && (
          <PurchaseField brandId={brandId} value={purchase_id} onChange={(id) => set('purchase_id', id)} />
        )}
        {lines.map((line) => (
          <Fragment key={line.name}>
            <Line
              line={line}
              value={draft[line.name]}
              error={errorOf(line)}
              readOnly={send.isPending}
              onChange={(value) => set(line.name, value)}
            />
            {line.name === 'subject' && <MatchingFaqs brandId={brandId} subject={subject} />}
          </Fragment>
        ))}
        <PickedImages picker={picker} progress={send.isPending ? progress : undefined} />
        {!refused && <FormError message={refusal} />}
        <div className="flex flex-wrap items-center justify-between gap-2">
          <AttachButton picker={picker} disabled={send.isPending} />
          <Button
            type="submit"
            variant="primary"
            size="lg"
            className="max-sm:w-full"
            busy={send.isPending}
            disabled={!customer && !isGuest}
          >
            {t('portal.submit')}
          </Button>
        </div>
      </form>
      {isConfirming && isGuest && (
        <Suspense>
          <ConfirmAvatarDialog
            brandId={brandId}
            onClose={() => setConfirming(false)}
            onSignedIn={() => confirmed.add(draftKey)}
          />
        </Suspense>
      )}
    </>
  );
}

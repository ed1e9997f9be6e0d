import { Link } from '@tanstack/react-router';
import { CircleCheck, LogIn } from 'lucide-react';
import { useState, type ComponentType, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { LIMITS } from '#contracts/platform/limits.ts';
import {
  DETAIL_FIELDS,
  DETAIL_LABELS,
  DETAIL_LIMIT,
  type DetailField,
} from '#contracts/support/ticket-form/details.ts';
import { api } from '#web/lib/api.ts';
import { submitWith, textRules, useFormDraft } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { useCustomer, useUser, type Avatar } from '#web/lib/session.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button, buttonClass } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { useDraftFiles } from '#web/ui/draft-files.ts';
import { Counter, Field, Input, Textarea } from '#web/ui/Field.tsx';
import { AttachButton, PickedImages } from '#web/ui/ImagePicker.tsx';
import { EmptyState } from '#web/ui/States.tsx';
import { useImagePicker } from '#web/ui/use-image-picker.ts';
import { usePortalBrand, usePreferences } from './api.ts';
import { Blocked } from './Blocked.tsx';
import { MatchingFaqs } from './MatchingFaqs.tsx';
import { NotTakingTickets } from './NotTakingTickets.tsx';

const EMAIL_RULES = {
  pattern: {
    value: /^\s*[^\s@＠]+[@＠][^\s@＠]+[.．][^\s@＠]+\s*$/,
    message: 'Please enter a valid email address',
  },
};

const BLANK = {
  subject: '',
  description: '',
  email: '',
  product: '',
  bought_at: '',
  order_id: '',
  purchase_id: '',
};

const EXAMPLES: Record<DetailField, string> = {
  product: 'Its name, as in your inventory',
  bought_at: 'Main store, Marketplace or an event',
  order_id: 'From your receipt, or what the vendor said in chat',
};

export interface PurchaseFieldProps {
  brandId: number;
  /** A purchase's id, or nothing. */
  value: string;
  onChange: (value: string) => void;
}

interface FormProps {
  PurchaseField: ComponentType<PurchaseFieldProps>;
  brandId: number;
  /** Absent in a preview, which cannot be submitted. */
  customer?: Avatar;
  onSubmitted: (ticketId: number) => void;
}

function Form({ brandId, customer, PurchaseField, onSubmitted }: FormProps): ReactNode {
  const previewer = useUser()?.id;
  const draftKey = `customer-${customer?.uuid ?? `preview-${previewer}`}:brand-${brandId}:ticket`;
  const form = useForm({ defaultValues: BLANK });
  useFormDraft(form, draftKey);
  const [files, setFiles] = useDraftFiles(draftKey);
  const picker = useImagePicker(files, setFiles);
  const [progress, setProgress] = useState(0);
  const [subject, description, purchase] = useWatch({
    control: form.control,
    name: ['subject', 'description', 'purchase_id'],
  });
  const { accepts_tickets, form_fields, sends_ims } = usePortalBrand();
  const getsIms = !usePreferences(brandId)?.ims_stopped && sends_ims;
  const { errors, isSubmitting } = form.formState;

  const submit = submitWith(
    form,
    async (body) => {
      const upload = { files: { files }, onProgress: setProgress };
      const { ticket } = await api('POST /brands/:brandId/customer-tickets', {
        params: { brandId },
        body,
        ...upload,
      }).finally(() => void refresh(['ticket', 'billing']));
      form.reset();
      setFiles([]);
      onSubmitted(ticket.id);
    },
    'Failed to submit ticket',
  );

  if (!accepts_tickets) return <NotTakingTickets unsent={`${subject}\n\n${description}`.trim()} />;
  return (
    <form onSubmit={submit} noValidate className="flex flex-col gap-4" {...picker.dropProps}>
      {customer && (
        <PurchaseField
          brandId={brandId}
          value={purchase}
          onChange={(id) => form.setValue('purchase_id', id, { shouldDirty: true })}
        />
      )}
      <Field label="Subject" error={errors.subject?.message}>
        <Input
          autoComplete="off"
          placeholder="In a few words, what is wrong?"
          readOnly={isSubmitting}
          {...form.register('subject', textRules('Subject', LIMITS.subject))}
        />
      </Field>
      <MatchingFaqs brandId={brandId} subject={subject} />
      <Field
        label="Description"
        error={errors.description?.message}
        aside={<Counter text={description} max={LIMITS.message} />}
      >
        <Textarea
          rows={6}
          placeholder="Which item is it about, and what happened?"
          readOnly={isSubmitting}
          {...form.register('description', textRules('Description', LIMITS.message))}
        />
      </Field>
      {DETAIL_FIELDS.filter((field) => form_fields[field] && !purchase).map((field) => {
        const label = DETAIL_LABELS[field];
        const required = form_fields[field] === 'required';
        return (
          <Field key={field} label={required ? label : `${label} (optional)`} error={errors[field]?.message}>
            <Input
              autoComplete="off"
              placeholder={EXAMPLES[field]}
              readOnly={isSubmitting}
              {...form.register(field, textRules(label, DETAIL_LIMIT, { required }))}
            />
          </Field>
        );
      })}
      <Field
        label="Email (optional)"
        error={errors.email?.message}
        hint={`Shown to the team. Updates ${getsIms ? 'arrive in-world' : 'appear on this site'}, not by email.`}
      >
        <Input
          type="email"
          autoComplete="email"
          readOnly={isSubmitting}
          {...form.register('email', EMAIL_RULES)}
        />
      </Field>
      <PickedImages picker={picker} progress={isSubmitting ? progress : undefined} />
      <FormError message={errors.root?.message} />
      <div className="flex flex-wrap items-center justify-between gap-2">
        <AttachButton picker={picker} disabled={isSubmitting} />
        <Button type="submit" variant="primary" size="lg" busy={isSubmitting} disabled={!customer}>
          Submit Ticket
        </Button>
      </div>
    </form>
  );
}

/** The confirmation is far shorter than the form, so on a phone it would end up above the screen. */
function reveal(confirmation: HTMLElement | null): void {
  confirmation?.querySelector('a')?.focus({ preventScroll: true });
  confirmation?.scrollIntoView({ block: 'nearest' });
}

function Submitted({
  brandId,
  ticketId,
  onAnother,
}: {
  brandId: number;
  ticketId: number;
  onAnother: () => void;
}): ReactNode {
  const { sends_ims } = usePortalBrand();
  const imsStopped = usePreferences(brandId)?.ims_stopped;
  const next = (
    <>
      <Link
        to="/brands/$brandId/customer-tickets/$ticketId"
        params={{ brandId, ticketId }}
        className={buttonClass({ variant: 'primary' })}
      >
        View Ticket
      </Link>
      <Button onClick={onAnother}>Submit Another Ticket</Button>
    </>
  );
  return (
    <div role="status" ref={reveal}>
      <EmptyState icon={CircleCheck} title={`Ticket #${ticketId} submitted`} action={next}>
        {!sends_ims
          ? 'Look for our answer here, under Ticket History.'
          : imsStopped
            ? 'You have stopped our IMs, so look for our answer here.'
            : 'You can close this page. Our answer will reach you in-world, with a link back here.'}
      </EmptyState>
    </div>
  );
}

export function TicketForm({
  isPreview,
  PurchaseField,
}: { isPreview: boolean } & Pick<FormProps, 'PurchaseField'>): ReactNode {
  const { id: brandId, accepts_tickets } = usePortalBrand();
  const signedIn = useCustomer(brandId);
  const customer = isPreview ? undefined : signedIn;
  const [submitted, setSubmitted] = useState<number>();
  const isBlocked = usePreferences(brandId)?.is_blocked && !isPreview;
  const signIn = (
    <Link
      to="/customer-test"
      search={{ brandId: String(brandId), returnUrl: `/brands/${brandId}` }}
      className={buttonClass({ variant: 'primary' })}
    >
      Sign In
    </Link>
  );
  // On a phone, the list of tickets is below the whole form.
  const history = (
    <Link to="/brands/$brandId/tickets/history" params={{ brandId }} className="link leading-6 md:hidden">
      Your tickets
    </Link>
  );
  return (
    <Card
      title="Submit a Support Ticket"
      action={customer && !submitted && history}
      description={customer && !submitted && `You are signed in as ${customer.name}.`}
    >
      {isBlocked ? (
        <Blocked />
      ) : submitted ? (
        <Submitted brandId={brandId} ticketId={submitted} onAnother={() => setSubmitted(undefined)} />
      ) : customer || isPreview ? (
        <Form
          brandId={brandId}
          customer={customer}
          PurchaseField={PurchaseField}
          onSubmitted={setSubmitted}
        />
      ) : accepts_tickets ? (
        <EmptyState icon={LogIn} title="Please sign in to submit a support ticket." action={signIn} />
      ) : (
        <NotTakingTickets action={signIn} />
      )}
    </Card>
  );
}

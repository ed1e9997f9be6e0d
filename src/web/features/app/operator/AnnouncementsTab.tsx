import { useState, type ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { ANNOUNCEMENT_LENGTH } from '#contracts/app/announcements/limits.ts';
import type { SiteAnnouncement } from '#contracts/app/announcements/routes.ts';
import { plural } from '#contracts/platform/text.ts';
import { api } from '#web/lib/api.ts';
import { submitWith, textRules, useFormDraft } from '#web/lib/forms.ts';
import { useApi } from '#web/lib/queries.ts';
import { useUser } from '#web/lib/session.ts';
import { act } from '#web/ui/act.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Checkbox, Counter, Field, Input, Textarea } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { Pagination } from '#web/ui/Pagination.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { Time } from '#web/ui/Time.tsx';
import { perform } from './api.ts';
import { usePage } from './use-page.ts';

const STAGES = {
  scheduled: <Badge tone="info">Scheduled</Badge>,
  showing: <Badge tone="success">Showing</Badge>,
  over: <Badge>Over</Badge>,
};

const LATEST = '9999-12-31T00:00';
const asTimestamp = (local: string): string | undefined =>
  local ? new Date(local).toISOString() : undefined;

function AnnounceDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { message: '', starts_at: '', ends_at: '', by_im: false } });
  useFormDraft(form, `user-${useUser()?.id}:announcement`);
  const [message, start] = useWatch({ control: form.control, name: ['message', 'starts_at'] });
  const { errors } = form.formState;
  const discard = (): void => {
    form.reset();
    onClose();
  };
  const submit = submitWith(form, async (values) => {
    const body = {
      ...values,
      starts_at: asTimestamp(values.starts_at),
      ends_at: asTimestamp(values.ends_at),
    };
    await perform(api('POST /operator/announcements', { body }));
    discard();
  });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="New announcement"
      description="Times are in your own zone."
      shape="md"
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field
          label="Message"
          aside={<Counter text={message} max={ANNOUNCEMENT_LENGTH} />}
          error={errors.message?.message}
        >
          <Textarea {...form.register('message', textRules('Message', ANNOUNCEMENT_LENGTH))} />
        </Field>
        <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
          <Field label="Starts" hint="Empty is now." error={errors.starts_at?.message}>
            <Input type="datetime-local" max={LATEST} {...form.register('starts_at')} />
          </Field>
          <Field label="Ends" hint="Empty is a week later." error={errors.ends_at?.message}>
            <Input type="datetime-local" max={LATEST} {...form.register('ends_at')} />
          </Field>
        </div>
        <Checkbox label="Also IM each brand's owner, once" {...form.register('by_im')} />
        <FormFooter form={form} action={start ? 'Schedule' : 'Announce now'} onCancel={discard} />
      </form>
    </Dialog>
  );
}

function Row({ id, message, starts_at, ends_at, stage, by_im, ims }: SiteAnnouncement): ReactNode {
  const withdraw = (): Promise<void> =>
    act({
      question: {
        title: 'Withdraw this announcement?',
        message: 'Its banner goes, and IMs that still wait are not sent.',
        action: 'Withdraw',
      },
      call: () => api('DELETE /operator/announcements/:announcementId', { params: { announcementId: id } }),
      refreshes: 'operator',
      failure: 'Failed to withdraw the announcement',
    });
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 py-3">
      <div className="min-w-0 flex-1 basis-64">
        <PlainText text={message} />
        <p className="text-xs leading-5 text-muted">
          <Time value={starts_at} /> to <Time value={ends_at} />
          {by_im && (stage === 'scheduled' ? ' · With IMs' : ` · ${plural(ims, 'IM')} queued`)}
        </p>
      </div>
      {STAGES[stage]}
      {stage !== 'over' && (
        <Button size="sm" onClick={withdraw}>
          Withdraw
        </Button>
      )}
    </li>
  );
}

export function AnnouncementsTab(): ReactNode {
  const paging = usePage();
  const [isWriting, setWriting] = useState(false);
  const query = useApi('GET /operator/announcements', { query: { page: paging.page } }, { staleTime: 0 });
  return (
    <Card
      title="Announcements"
      description="A banner for every brand's team. Customers see none of it."
      action={
        <Button size="sm" onClick={() => setWriting(true)}>
          New announcement
        </Button>
      }
    >
      <Loaded query={query} failure="Failed to load the announcements">
        {({ announcements, pages }) => (
          <>
            {announcements.length === 0 && <p className="text-muted">You have announced nothing yet.</p>}
            <ul className="-my-3 divide-y empty:hidden">
              {announcements.map((each) => (
                <Row key={each.id} {...each} />
              ))}
            </ul>
            {pages > 1 && <Pagination {...paging} pages={pages} />}
          </>
        )}
      </Loaded>
      {isWriting && <AnnounceDialog onClose={() => setWriting(false)} />}
    </Card>
  );
}

import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { LIMITS } from '#contracts/platform/limits.ts';
import { errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { useDraft } from '#web/lib/drafts.ts';
import { useDraftFiles } from '#web/ui/draft-files.ts';
import { useChange } from '#web/lib/queries.ts';
import { Banner, FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Counter, Field, Textarea } from '#web/ui/Field.tsx';
import { AttachButton, PickedImages } from '#web/ui/ImagePicker.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';
import { useImagePicker } from '#web/ui/use-image-picker.ts';
import { usePreferences } from './api.ts';
import { Blocked } from './Blocked.tsx';

interface Props {
  params: { brandId: number; ticketId: number };
  customerUuid: string;
  isClosed: boolean;
}

export const replyDraftKey = (customerUuid: string, ticketId: number): string =>
  `customer-${customerUuid}:ticket-${ticketId}:reply`;

export function ReplyForm({ params, customerUuid, isClosed }: Props): ReactNode {
  const draftKey = replyDraftKey(customerUuid, params.ticketId);
  const [text, setText, dropSent] = useDraft(draftKey);
  const [files, setFiles] = useDraftFiles(draftKey);
  const picker = useImagePicker(files, setFiles);
  const [progress, setProgress] = useState(0);
  const send = useChange(async () => {
    const upload = { files: { files }, onProgress: setProgress };
    await api('POST /brands/:brandId/customer-tickets/:ticketId/replies', {
      params,
      body: { body: text },
      ...upload,
    });
    dropSent();
    setFiles([]);
  }, 'ticket');

  const isBlocked = usePreferences(params.brandId)?.is_blocked;

  if (isBlocked) return <Blocked />;
  if (isClosed) {
    return (
      <>
        <Banner tone="neutral">
          <strong className="font-semibold">Ticket Closed:</strong> This ticket has been closed and no further
          replies can be added.
        </Banner>
        {text && (
          <Card title="Your unsent reply" description="You can copy it into a new ticket.">
            <PlainText text={text} />
          </Card>
        )}
      </>
    );
  }

  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    send.mutate();
  };
  return (
    <Card title="Add a Reply">
      <form onSubmit={submit} className="flex flex-col gap-3" {...picker.dropProps}>
        <Field label="Message *" aside={<Counter text={text} max={LIMITS.message} />}>
          <Textarea
            required
            readOnly={send.isPending}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
        </Field>
        <PickedImages picker={picker} progress={send.isPending ? progress : undefined} />
        <div className="flex flex-wrap items-center justify-between gap-2">
          <AttachButton picker={picker} disabled={send.isPending} />
          <Button type="submit" variant="primary" busy={send.isPending} disabled={!text.trim()}>
            {send.isPending ? 'Sending...' : 'Send Reply'}
          </Button>
        </div>
        {send.error && (
          <FormError message={errorMessage(send.error, ['Failed to submit reply', 'Network error'])} />
        )}
      </form>
    </Card>
  );
}

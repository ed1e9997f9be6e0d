import { clsx } from 'clsx';
import { ChevronDown, Lock, Reply, SendHorizontal } from 'lucide-react';
import { useId, useLayoutEffect, useRef, type ReactNode, type SyntheticEvent } from 'react';
import { LIMITS } from '#contracts/limits.ts';
import type { Ticket } from '#contracts/ticket-records.ts';
import { STATUS_LABELS } from '#contracts/ticket-status.ts';
import { Button } from '#web/ui/Button.tsx';
import { Counter } from '#web/ui/Field.tsx';
import { AttachButton, PickedImages } from '#web/ui/ImagePicker.tsx';
import { Menu, MenuItem } from '#web/ui/Menu.tsx';
import { useImagePicker } from '#web/ui/use-image-picker.ts';
import { STATUS_LOOKS } from '../tickets/badges.tsx';
import { submitOnCtrlEnter } from './api.ts';
import type { ReplyDraft } from './use-reply-draft.ts';
import { useSendReply } from './use-send-reply.ts';

const MODES = [
  { isInternal: false, label: 'Reply', icon: Reply, chosen: 'bg-hover text-ink' },
  { isInternal: true, label: 'Internal', icon: Lock, chosen: 'bg-warning/10 text-warning' },
];

const SENT_WITH = ['pending', 'resolved', 'closed'] as const;

export function Composer({ ticket, draft }: { ticket: Ticket; draft: ReplyDraft }): ReactNode {
  const { isInternal, text } = draft;
  const { send, progress, problem, forgetProblem } = useSendReply(ticket, draft);
  const sending = progress !== undefined;
  const picker = useImagePicker(draft.files, draft.setFiles);
  const problemId = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.style.height = '';
    if (text) box.current.style.height = `${box.current.scrollHeight}px`;
  }, [text]);

  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    box.current?.focus();
    void send();
  };
  const statuses = SENT_WITH.filter(
    (status) => status === ticket.status || ticket.can.statuses.includes(status),
  );

  return (
    <form
      aria-label="Write a reply"
      onSubmit={submit}
      {...picker.dropProps}
      className={clsx(
        'rounded-lg border',
        isInternal
          ? 'border-warning/40 bg-warning-soft has-[textarea:focus]:border-warning'
          : 'border-line-strong bg-raised has-[textarea:focus]:border-accent',
      )}
    >
      <div className="flex items-center gap-1 ps-2 pe-3 pt-2">
        {MODES.map(({ label, icon: Icon, chosen, ...mode }) => (
          <button
            key={label}
            type="button"
            aria-pressed={mode.isInternal === isInternal}
            disabled={sending}
            onClick={() => {
              draft.setInternal(mode.isInternal);
              forgetProblem();
              box.current?.focus();
            }}
            className={clsx(
              'flex h-8 items-center gap-1.5 rounded-md px-2 font-medium',
              mode.isInternal === isInternal ? chosen : 'text-muted hover:text-ink',
            )}
          >
            <Icon />
            {label}
          </button>
        ))}
        <span className="ms-auto">{text && <Counter text={text} max={LIMITS.message} />}</span>
      </div>
      <textarea
        ref={box}
        dir="auto"
        rows={2}
        aria-label={isInternal ? 'Internal reply' : 'Reply'}
        aria-invalid={Boolean(problem)}
        aria-describedby={problem && problemId}
        placeholder={isInternal ? 'Only your team sees this' : `Reply to ${ticket.customer_avatar_name}`}
        value={text}
        readOnly={sending}
        onChange={({ target }) => {
          draft.setText(target.value);
          forgetProblem();
        }}
        onKeyDown={submitOnCtrlEnter}
        className="block max-h-[35dvh] w-full resize-none px-4 py-2 leading-6 outline-none placeholder:text-muted pointer-coarse:text-base"
      />
      <div className="flex flex-col gap-2 px-4 pb-2 empty:hidden">
        <PickedImages picker={picker} progress={progress} />
        {problem && (
          <p id={problemId} role="alert" className="text-xs text-danger">
            {problem}
          </p>
        )}
      </div>
      <div className="flex items-center justify-between pe-2 pb-2">
        <AttachButton picker={picker} disabled={sending} />
        <div className="flex gap-px">
          <Button
            type="submit"
            size="sm"
            variant="primary"
            icon={isInternal ? Lock : SendHorizontal}
            busy={sending}
            title="Ctrl+Enter"
            className={clsx(isInternal ? 'bg-warning! text-warning-soft!' : 'rounded-e-none')}
          >
            {isInternal ? 'Send to Team' : 'Send Reply'}
          </Button>
          {!isInternal && (
            <Menu
              align="end"
              trigger={
                <Button
                  size="icon"
                  variant="primary"
                  icon={ChevronDown}
                  aria-label="Send with a status"
                  disabled={sending}
                  className="rounded-s-none"
                />
              }
            >
              {statuses.map((status) => (
                <MenuItem key={status} icon={STATUS_LOOKS[status].icon} onSelect={() => void send(status)}>
                  Send as {STATUS_LABELS[status]}
                </MenuItem>
              ))}
            </Menu>
          )}
        </div>
      </div>
    </form>
  );
}

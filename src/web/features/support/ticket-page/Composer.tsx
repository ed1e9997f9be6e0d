import { clsx } from 'clsx';
import { MessageSquareText, X } from 'lucide-react';
import {
  useId,
  useLayoutEffect,
  useRef,
  type KeyboardEvent,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { useCommands } from '#web/features/platform/shortcuts/commands.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Button, IconButton } from '#web/ui/Button.tsx';
import { Counter } from '#web/ui/Field.tsx';
import { AttachButton, PickedImages } from '#web/ui/ImagePicker.tsx';
import { useImagePicker } from '#web/ui/use-image-picker.ts';
import { useMentions } from '../notes/use-mentions.tsx';
import type { Neighbours } from '../queues/use-neighbours.ts';
import { RESOLVE_AND_GO_ON, SendButton, type Sending } from '../replies/SendButton.tsx';
import { useCompletion } from '../replies/use-completion.tsx';
import type { ReplyDraft } from '../replies/use-reply-draft.ts';
import { useSendReply } from '../replies/use-send-reply.ts';
import { Effects } from '../saved-replies/Effects.tsx';
import { useSavedReplySource } from '../saved-replies/use-saved-reply-source.tsx';
import { Modes } from './Modes.tsx';

interface Props {
  ticket: Ticket;
  draft: ReplyDraft;
  onType: () => void;
  goOnAfter: Neighbours['goOnAfter'];
  /** A note is being written in its place. */
  isHidden: boolean;
  setNoting: (isNoting: boolean) => void;
}

export function Composer({ ticket, draft, onType, goOnAfter, isHidden, setNoting }: Props): ReactNode {
  const { isInternal, text } = draft;
  const { send, progress, problem, forgetProblem } = useSendReply(ticket, draft);
  const sending = progress !== undefined;
  const picker = useImagePicker(draft.files, draft.setFiles);
  // The hold says more than the server's refusal of a stale reply does.
  const shownProblem = draft.news ? undefined : problem;
  const problemId = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.style.height = '';
    if (text) box.current.style.height = `${box.current.scrollHeight}px`;
  }, [text, isHidden]);

  const savedReplies = useSavedReplySource(ticket, draft);
  const mentions = useMentions(ticket, isInternal ? text : '');
  const completion = useCompletion(box, draft, isInternal ? [savedReplies, mentions] : [savedReplies]);

  const asDrafted: Sending = { status: draft.status, goOn: draft.status === 'resolved' };
  const held = useRef<Sending>(undefined);
  const sendAnyway = useRef<HTMLButtonElement>(null);
  const dispatch = ({ status, goOn }: Sending, seen = draft.seen): void => {
    box.current?.focus();
    const sent = send(status, seen);
    if (goOn) void goOnAfter(sent);
  };
  const sendUnlessHeld = (how: Sending): void => {
    held.current = how;
    if (draft.news) sendAnyway.current?.focus();
    else dispatch(how);
  };
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    sendUnlessHeld(asDrafted);
  };
  const onKeyDown = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    if (completion.takesKey(event)) return;
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    sendUnlessHeld(event.shiftKey && !isInternal ? RESOLVE_AND_GO_ON : asDrafted);
  };
  const write = (internal: boolean): void => {
    setNoting(false);
    if (sending) return;
    draft.setInternal(internal);
    forgetProblem();
    box.current?.focus();
  };
  useCommands({
    reply: () => write(false),
    internal: () => write(true),
    savedReply: !sending && (() => (setNoting(false), completion.start('/'))),
  });

  return (
    <form
      aria-label="Write a reply"
      hidden={isHidden}
      onSubmit={submit}
      {...picker.dropProps}
      className={clsx(
        'relative rounded-lg border',
        isInternal
          ? 'border-warning/40 bg-warning-soft has-[textarea:focus]:border-warning'
          : 'border-line-strong bg-raised has-[textarea:focus]:border-accent',
      )}
    >
      {completion.list}
      {draft.news && (
        <Banner
          tone="warning"
          title={`${draft.news} while you were writing`}
          className="m-2 mb-0"
          action={
            <>
              <Button
                size="sm"
                onClick={() => {
                  held.current = undefined;
                  draft.catchUp();
                  write(false);
                }}
              >
                Keep Writing
              </Button>
              <Button
                ref={sendAnyway}
                size="sm"
                onClick={() => dispatch(held.current ?? asDrafted, draft.catchUp())}
              >
                Send Anyway
              </Button>
            </>
          }
        >
          Your reply is held until you have looked.
        </Banner>
      )}
      <Modes
        current={isInternal ? 'internal' : 'reply'}
        disabled={sending}
        onChoose={(mode) => (mode === 'note' ? setNoting(true) : write(mode === 'internal'))}
      >
        {text && <Counter text={text} max={LIMITS.message} />}
      </Modes>
      <textarea
        ref={box}
        {...completion.boxProps}
        dir="auto"
        rows={2}
        aria-label={isInternal ? 'Internal reply' : 'Reply'}
        aria-invalid={Boolean(shownProblem)}
        aria-describedby={shownProblem && problemId}
        placeholder={isInternal ? 'Only your team sees this' : `Reply to ${ticket.customer_avatar_name}`}
        value={text}
        readOnly={sending}
        onChange={({ target }) => {
          draft.setText(target.value);
          forgetProblem();
          held.current = undefined;
          onType();
        }}
        onKeyDown={onKeyDown}
        className="block max-h-[35dvh] w-full resize-none px-4 py-2 leading-6 outline-none placeholder:text-muted pointer-coarse:text-base"
      />
      <div className="flex flex-col gap-2 px-4 pb-2 empty:hidden">
        {(draft.status || draft.redelivers || Boolean(draft.tags?.length)) && (
          <div
            role="group"
            aria-label="Sending also sets"
            className="flex flex-wrap items-center gap-1.5 text-xs text-muted"
          >
            Sending also sets
            <Effects status={draft.status} tags={draft.tags} redelivers={draft.redelivers} />
            <IconButton
              icon={X}
              label="Send the text only"
              onClick={() => {
                held.current = undefined;
                draft.setEffects({ status: undefined, tags: undefined, redelivers: undefined });
              }}
            />
          </div>
        )}
        <PickedImages picker={picker} progress={progress} />
        {shownProblem && (
          <p id={problemId} role="alert" className="text-xs text-danger">
            {shownProblem}
          </p>
        )}
      </div>
      <div className="flex flex-wrap items-center gap-y-1 pe-2 pb-2">
        <div className="flex items-center">
          <AttachButton picker={picker} disabled={sending} />
          <IconButton
            icon={MessageSquareText}
            label="Insert a saved reply"
            title="Insert a saved reply (/)"
            disabled={sending}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => completion.start('/')}
          />
        </div>
        <SendButton ticket={ticket} draft={draft} busy={sending} onSend={sendUnlessHeld} />
      </div>
    </form>
  );
}

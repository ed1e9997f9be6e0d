import { useRef, type ReactNode } from 'react';
import { useFormState, useWatch, type UseFormReturn } from 'react-hook-form';
import { LIMITS } from '#contracts/platform/limits.ts';
import { placeholderProblem, REPLY_PLACEHOLDERS } from '#contracts/support/replies/placeholders.ts';
import type { SavedReply } from '#contracts/support/saved-replies/routes.ts';
import { REPLY_STATUSES, type ReplyStatus } from '#contracts/support/tickets/rules.ts';
import { Counter, Field, Input, Select, Textarea } from '#web/ui/Field.tsx';
import { messageProblem, submitOnCtrlEnter } from '../replies/api.ts';
import { StatusOptions } from '../tickets/options.tsx';

export interface ReplyValues {
  name: string;
  body: string;
  status: ReplyStatus | '';
  tags: string;
  redelivers: boolean;
}

export function valuesOf(saved?: SavedReply): ReplyValues {
  return {
    name: saved?.name ?? '',
    body: saved?.body ?? '',
    status: saved?.status ?? '',
    tags: saved?.tags.join(', ') ?? '',
    redelivers: saved?.redelivers ?? false,
  };
}

/** A text with placeholders, and the status and tags that go with it. */
export function ReplyFields({ form }: { form: UseFormReturn<ReplyValues> }): ReactNode {
  const { errors } = useFormState({ control: form.control });
  const body = useWatch({ control: form.control, name: 'body' });
  const frame = useRef<HTMLDivElement>(null);
  const insert = (placeholder: string): void => {
    const box = frame.current?.querySelector('textarea');
    if (!box) return;
    box.setRangeText(placeholder, box.selectionStart, box.selectionEnd, 'end');
    form.setValue('body', box.value, { shouldDirty: true });
    box.focus();
  };
  return (
    <div ref={frame} className="flex flex-col gap-4">
      <Field
        label="Message"
        error={errors.body?.message}
        aside={<Counter text={body} max={LIMITS.message} />}
      >
        <Textarea
          rows={6}
          onKeyDown={submitOnCtrlEnter}
          {...form.register('body', {
            validate: (text) => messageProblem(text) ?? placeholderProblem(text) ?? true,
          })}
        />
      </Field>
      <div role="group" aria-label="Insert a placeholder" className="-mt-2 flex flex-wrap gap-1">
        {Object.entries(REPLY_PLACEHOLDERS).map(([name, meaning]) => (
          <button
            key={name}
            type="button"
            title={meaning}
            onClick={() => insert(`[${name}]`)}
            className="h-6 rounded-md bg-hover px-1.5 text-xs text-muted hover:text-ink"
          >
            [{name}]
          </button>
        ))}
      </div>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label="Set the status">
          <Select {...form.register('status')}>
            <option value="">As any reply does</option>
            <StatusOptions statuses={REPLY_STATUSES} />
          </Select>
        </Field>
        <Field label="Add tags" hint="Optional, with commas between." error={errors.tags?.message}>
          <Input autoComplete="off" {...form.register('tags')} />
        </Field>
      </div>
    </div>
  );
}

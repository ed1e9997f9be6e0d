import type { ReactNode } from 'react';
import type { Action } from '#contracts/integrations/rules/routes.ts';
import {
  ACTIONS,
  RULE_LIMITS,
  type ActionType,
  type Value,
} from '#contracts/integrations/rules/vocabulary.ts';
import { Input, Textarea } from '#web/ui/Field.tsx';
import { Choose } from './Clause.tsx';
import type { Names } from './names.ts';
import { actionChoices } from './sentence.ts';
import { SuggestingInput } from './SuggestingInput.tsx';

export const newAction = (type: ActionType, names: Names): Action =>
  type === 'redeliver' ? { type } : { type, value: (actionChoices(type, names)?.[0] ?? [''])[0] };

interface Props {
  action: Action;
  names: Names;
  onChange: (action: Action) => void;
}

export function ActionFields({ action, names, onChange }: Props): ReactNode {
  const { type, message = '' } = action;
  const value = [action.value].flat()[0] ?? null;
  const choices = actionChoices(type, names);
  const set = (next: Value): void => onChange({ ...action, value: next });
  return (
    <>
      <Choose
        label="Do"
        value={type}
        choices={Object.entries(ACTIONS)}
        onChange={(next) => onChange(newAction(next, names))}
      />
      {choices && <Choose label="Value" value={value} choices={choices} onChange={set} />}
      {type === 'add_tag' && <SuggestingInput kind="tag" value={String(value)} onChange={set} />}
      {type === 'notify' && (
        <Input
          aria-label="Notice"
          maxLength={RULE_LIMITS.notice}
          placeholder="What to tell them (optional)"
          value={message}
          onChange={({ target }) => onChange({ ...action, message: target.value })}
        />
      )}
      {(type === 'reply' || type === 'note') && (
        <>
          <Textarea
            aria-label="Text"
            required
            rows={3}
            value={String(value)}
            onChange={({ target }) => set(target.value)}
          />
          <p className="text-xs text-muted">
            {type === 'reply'
              ? 'It is marked as automatic, and does not count as your answer.'
              : 'Only the team sees it.'}{' '}
            You can use [FIRST_NAME], [TICKET_ID], [SUBJECT] and [BRAND_NAME].
          </p>
        </>
      )}
    </>
  );
}

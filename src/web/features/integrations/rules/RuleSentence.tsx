import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormState, type UseFormReturn } from 'react-hook-form';
import type { Rule } from '#contracts/integrations/rules/routes.ts';
import { DEFAULT_IDLE_HOURS, RULE_LIMITS, TRIGGERS } from '#contracts/integrations/rules/vocabulary.ts';
import { Button } from '#web/ui/Button.tsx';
import { ActionFields, newAction } from './ActionFields.tsx';
import { Choose, Clause } from './Clause.tsx';
import { ConditionFields, newCondition } from './ConditionFields.tsx';
import { IdleTime } from './IdleTime.tsx';
import type { Names } from './names.ts';

export type RuleValues = Pick<Rule, 'name' | 'trigger' | 'after_hours' | 'conditions' | 'actions'> & {
  include_backlog: boolean;
};

function AddButton({ children, onClick }: { children: string; onClick: () => void }): ReactNode {
  return (
    <Button size="sm" variant="ghost" icon={Plus} className="self-start sm:ms-14" onClick={onClick}>
      {children}
    </Button>
  );
}

interface Props {
  form: UseFormReturn<RuleValues>;
  values: RuleValues;
  names: Names;
}

export function RuleSentence({
  form,
  values: { trigger, after_hours, conditions, actions },
  names,
}: Props): ReactNode {
  const { errors } = useFormState({ control: form.control });
  const set = (name: keyof RuleValues, value: RuleValues[keyof RuleValues]): void => {
    form.clearErrors(['after_hours', 'conditions', 'actions']);
    form.setValue(name, value, { shouldDirty: true });
  };
  return (
    <div className="flex flex-col gap-2">
      <Clause word="When" name="Trigger" error={errors.after_hours?.message}>
        <Choose
          label="When"
          value={trigger}
          choices={Object.entries(TRIGGERS)}
          onChange={(next) => set('trigger', next)}
        />
        {trigger === 'ticket.idle' && (
          <IdleTime
            hours={after_hours ?? DEFAULT_IDLE_HOURS}
            onChange={(hours) => set('after_hours', hours)}
          />
        )}
      </Clause>
      {conditions.map((condition, place) => (
        <Clause
          key={place}
          word="and"
          name={`Condition ${place + 1}`}
          error={errors.conditions?.[place]?.value?.message}
          onRemove={() => set('conditions', conditions.toSpliced(place, 1))}
        >
          <ConditionFields
            condition={condition}
            names={names}
            onChange={(next) => set('conditions', conditions.with(place, next))}
          />
        </Clause>
      ))}
      {conditions.length < RULE_LIMITS.conditions && (
        <AddButton onClick={() => set('conditions', [...conditions, newCondition('text', names)])}>
          Add a condition
        </AddButton>
      )}
      {actions.map((action, place) => (
        <Clause
          key={place}
          word={place === 0 ? 'then' : 'and'}
          name={`Action ${place + 1}`}
          error={errors.actions?.[place]?.value?.message}
          onRemove={actions.length > 1 ? () => set('actions', actions.toSpliced(place, 1)) : undefined}
        >
          <ActionFields
            action={action}
            names={names}
            onChange={(next) => set('actions', actions.with(place, next))}
          />
        </Clause>
      ))}
      {actions.length < RULE_LIMITS.actions && (
        <AddButton onClick={() => set('actions', [...actions, newAction('add_tag', names)])}>
          Add an action
        </AddButton>
      )}
    </div>
  );
}

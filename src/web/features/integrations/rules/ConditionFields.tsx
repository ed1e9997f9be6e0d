import { Minus } from 'lucide-react';
import type { ReactNode } from 'react';
import { FIELDS, type Field } from '#contracts/integrations/rules/fields.ts';
import type { Condition } from '#contracts/integrations/rules/routes.ts';
import { keysOf, OPS, RULE_LIMITS, type Value } from '#contracts/integrations/rules/vocabulary.ts';
import { Button, IconButton } from '#web/ui/Button.tsx';
import { Choose } from './Clause.tsx';
import type { Names } from './names.ts';
import { conditionChoices, saysYes, type Choices } from './sentence.ts';
import { SuggestingInput } from './SuggestingInput.tsx';

const ABOUT: Choices = keysOf(FIELDS).map((field) => [field, FIELDS[field].label]);
const YES_OR_NO: Choices = [
  [true, 'yes'],
  [false, 'no'],
];

export function newCondition(field: Field, names: Names): Condition {
  const { kind } = FIELDS[field];
  const value = kind === 'flag' || (conditionChoices(field, names)?.[0] ?? [''])[0];
  return { field, op: kind === 'text' ? 'contains' : 'is', value };
}

interface Props {
  condition: Condition;
  names: Names;
  onChange: (condition: Condition) => void;
}

function Values({ condition, names, onChange }: Props): ReactNode {
  const { field, op } = condition;
  const values = [condition.value].flat();
  const choices = conditionChoices(field, names);
  const setAll = (all: Value[]): void =>
    onChange({ ...condition, value: all.length > 1 ? all : (all[0] ?? null) });
  return (
    <>
      <Choose
        label="Comparison"
        value={op}
        choices={Object.entries(OPS).filter(([each]) => !choices || each !== 'contains' || each === op)}
        onChange={(next) => onChange({ ...condition, op: next })}
      />
      {values.map((value, place) => {
        const set = (next: Value): void => setAll(values.with(place, next));
        return (
          <span key={place} className="flex max-w-full items-center gap-2">
            {place > 0 && <span className="text-muted">or</span>}
            {choices ? (
              <Choose label="Value" value={value} choices={choices} onChange={set} />
            ) : (
              <SuggestingInput kind={FIELDS[field].kind} value={String(value)} onChange={set} />
            )}
            {values.length > 1 && (
              <IconButton
                icon={Minus}
                label="Remove this alternative"
                className="-ms-1.5"
                onClick={() => setAll(values.toSpliced(place, 1))}
              />
            )}
          </span>
        );
      })}
      {values.length < RULE_LIMITS.values && (
        <Button
          size="sm"
          variant="ghost"
          onClick={() => setAll([...values, [newCondition(field, names).value].flat()[0] ?? null])}
        >
          or…
        </Button>
      )}
    </>
  );
}

export function ConditionFields(props: Props): ReactNode {
  const { condition, names, onChange } = props;
  const { field } = condition;
  return (
    <>
      <Choose
        label="About"
        value={field}
        choices={ABOUT}
        onChange={(next) => onChange(newCondition(next, names))}
      />
      {FIELDS[field].kind === 'flag' ? (
        <Choose
          label="Value"
          value={saysYes(condition)}
          choices={YES_OR_NO}
          onChange={(value) => onChange({ field, op: 'is', value })}
        />
      ) : (
        <Values {...props} />
      )}
    </>
  );
}

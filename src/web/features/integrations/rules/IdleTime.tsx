import { useState, type ReactNode } from 'react';
import { RULE_LIMITS } from '#contracts/integrations/rules/vocabulary.ts';
import { Input } from '#web/ui/Field.tsx';
import { Choose } from './Clause.tsx';

const DAY_HOURS = 24;

export function IdleTime({
  hours,
  onChange,
}: {
  hours: number;
  onChange: (hours: number) => void;
}): ReactNode {
  const [wantsHours, setWantsHours] = useState(hours % DAY_HOURS !== 0);
  const unit = wantsHours || hours % DAY_HOURS !== 0 ? 1 : DAY_HOURS;
  return (
    <span className="flex items-center gap-2">
      for
      <Input
        type="number"
        aria-label="Quiet for"
        required
        min={1}
        max={RULE_LIMITS.idleHours / unit}
        value={hours / unit || ''}
        onChange={({ target }) => onChange(Number(target.value) * unit)}
        className="max-w-20"
      />
      <Choose
        label="Unit"
        value={unit}
        choices={[
          [1, 'hours'],
          [DAY_HOURS, 'days'],
        ]}
        onChange={(next: number) => {
          setWantsHours(next === 1);
          onChange((hours / unit) * next);
        }}
      />
    </span>
  );
}

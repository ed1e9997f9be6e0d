import type { ComponentProps, ReactNode } from 'react';
import { Select } from '#web/ui/Field.tsx';
import { useTopics } from './api.ts';

interface Props extends Omit<ComponentProps<'select'>, 'value' | 'onChange'> {
  brandId: number;
  value: number | null;
  onChange: (topicId: number | null) => void;
  /** The name of the choice of no topic. */
  none: string;
}

/** A removed topic is listed only while it is the chosen one. */
export function TopicSelect({ brandId, value, onChange, none, ...rest }: Props): ReactNode {
  const topics = useTopics(brandId).data?.topics.filter(({ id, is_removed }) => !is_removed || id === value);
  return (
    <Select value={value ?? ''} onChange={({ target }) => onChange(Number(target.value) || null)} {...rest}>
      <option value="">{none}</option>
      {topics?.map(({ id, name, is_removed }) => (
        <option key={id} value={id}>
          {is_removed ? `${name} (removed)` : name}
        </option>
      ))}
    </Select>
  );
}

import type { ComponentProps, ReactNode } from 'react';
import { Select } from '#web/ui/Field.tsx';
import { TopicOptions } from './TopicOptions.tsx';

interface Props extends Omit<ComponentProps<'select'>, 'value' | 'onChange'> {
  brandId: number;
  value: number | null;
  onChange: (topicId: number | null) => void;
  /** The name of the choice of no topic. */
  none: string;
}

export function TopicSelect({ brandId, value, onChange, none, ...rest }: Props): ReactNode {
  return (
    <Select value={value ?? ''} onChange={({ target }) => onChange(Number(target.value) || null)} {...rest}>
      <option value="">{none}</option>
      <TopicOptions brandId={brandId} chosen={value} />
    </Select>
  );
}

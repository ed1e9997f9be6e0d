import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Value } from '#contracts/integrations/rules/vocabulary.ts';
import { IconButton } from '#web/ui/Button.tsx';
import { Select } from '#web/ui/Field.tsx';
import { GONE, type Choices } from './sentence.ts';

interface ClauseProps {
  /** The word that joins it to the sentence. */
  word: string;
  name: string;
  error?: string;
  onRemove?: () => void;
  children: ReactNode;
}

/** One line of a rule's sentence. */
export function Clause({ word, name, error, onRemove, children }: ClauseProps): ReactNode {
  return (
    <div
      role="group"
      aria-label={name}
      className="grid grid-cols-[minmax(0,1fr)_2rem] items-start gap-x-2 sm:grid-cols-[3rem_minmax(0,1fr)_2rem]"
    >
      <span className="leading-7 font-semibold max-sm:col-span-2 sm:text-end sm:leading-9">{word}</span>
      <div className="flex flex-wrap items-center gap-2">
        {children}
        {error && (
          <p role="alert" className="basis-full text-xs text-danger">
            {error}
          </p>
        )}
      </div>
      {onRemove && (
        <IconButton icon={X} label={`Remove ${name.toLowerCase()}`} className="mt-0.5" onClick={onRemove} />
      )}
    </div>
  );
}

interface PickProps<Picked> {
  label: string;
  value: Picked;
  choices: Choices;
  onChange: (value: Picked) => void;
}

/** A select that keeps the type of its values. */
export function Choose<Picked extends Value>({
  label,
  value,
  choices,
  onChange,
}: PickProps<Picked>): ReactNode {
  const find = (text: string): Choices[number] | undefined =>
    choices.find(([choice]) => String(choice) === text);
  return (
    <Select
      aria-label={label}
      value={String(value)}
      onChange={({ target }) => onChange(find(target.value)?.[0] as Picked)}
    >
      {!find(String(value)) && (
        <option value={String(value)} disabled>
          {GONE}
        </option>
      )}
      {choices.map(([choice, words]) => (
        <option key={String(choice)} value={String(choice)}>
          {words}
        </option>
      ))}
    </Select>
  );
}

import { Plus, Tag } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { foldTag } from '#contracts/support/tickets/rules.ts';
import { Picker, type Choice } from '#web/features/platform/shortcuts/Picker.tsx';
import { useTags } from './api.ts';

interface Props {
  brandId: number;
  /** Those of one ticket. Given, the picker stays open, and picking one of them takes it off. */
  current?: string[];
  description?: string;
  onPick: (tag: string) => unknown;
  onClose: () => void;
}

export default function TagPicker({ brandId, current, description, onPick, onClose }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  // Those that it opened with stay first, so that the list does not move under the pointer.
  const [first] = useState(current ?? []);
  const known = [...new Set([...first, ...useTags(brandId).toSorted(), ...(current ?? [])])];
  const keepsOpen = current !== undefined;
  const choices = known
    .toSorted((a, b) => Number(b === typed) - Number(a === typed))
    .map((tag): Choice => ({
      id: `tag ${tag}`,
      label: tag,
      icon: Tag,
      chosen: current?.includes(tag),
      keepsOpen,
      pick: () => onPick(tag),
    }));
  if (typed && !known.includes(typed))
    choices.push({ label: `Add “${typed}”`, icon: Plus, always: true, keepsOpen, pick: () => onPick(typed) });
  return (
    <Picker
      title="Tags"
      description={description}
      placeholder="Find or add a tag"
      empty="Type a name to make the first tag."
      choices={choices}
      onType={(text) => setTyped(foldTag(text))}
      onClose={onClose}
    />
  );
}

import type { ComponentProps, ReactNode } from 'react';

type Props = Pick<ComponentProps<'input'>, 'ref' | 'accept' | 'multiple' | 'disabled'> & {
  onPick: (...files: [File, ...File[]]) => unknown;
};

/** Unseen, for a button to click through its `ref`. It empties itself, so that the same file can be picked again. */
export function FileInput({ onPick, ...input }: Props): ReactNode {
  return (
    <input
      {...input}
      type="file"
      hidden
      onChange={({ target }) => {
        const [first, ...more] = Array.from(target.files ?? []);
        target.value = '';
        if (first) onPick(first, ...more);
      }}
    />
  );
}

import type { ReactNode } from 'react';

/** With `max`, the tags beyond it become a number. */
export function TagList({ tags, max = tags.length }: { tags: string[]; max?: number }): ReactNode {
  return (
    <>
      {tags.slice(0, max).map((tag) => (
        <bdi
          key={tag}
          className="max-w-40 truncate rounded border border-line-strong px-1.5 text-xs leading-4.5 font-normal text-muted"
        >
          {tag}
        </bdi>
      ))}
      {tags.length > max && <span className="text-xs font-normal text-muted">+{tags.length - max}</span>}
    </>
  );
}

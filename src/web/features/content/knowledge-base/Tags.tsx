import type { ReactNode } from 'react';

export function Tags({ tags }: { tags: string[] }): ReactNode {
  if (tags.length === 0) return null;
  return (
    <ul aria-label="Tags" className="flex flex-wrap gap-1.5">
      {tags.map((tag) => (
        <li
          key={tag}
          dir="auto"
          className="rounded-md bg-hover px-2 py-1 text-xs font-medium wrap-anywhere text-muted"
        >
          {tag}
        </li>
      ))}
    </ul>
  );
}

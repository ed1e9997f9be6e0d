import { CircleHelp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HelpTopic } from './topics.ts';

/** Opens the manual in another tab, so that a half-filled form stays as it is. */
export function HelpLink({ topic }: { topic: HelpTopic }): ReactNode {
  return (
    <a
      href={`/help/${topic}`}
      target="_blank"
      className="flex h-6 shrink-0 items-center gap-2 font-medium text-muted hover:text-ink"
    >
      <CircleHelp />
      Help
    </a>
  );
}

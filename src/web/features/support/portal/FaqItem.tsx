import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { RichText } from '#web/ui/RichText.tsx';

export function FaqItem({ question, answer }: { question: string; answer: string }): ReactNode {
  return (
    <details className="group">
      <summary className="flex list-none items-center justify-between gap-3 py-3 font-medium wrap-anywhere hover:text-accent">
        <bdi>{question}</bdi>
        <ChevronDown className="text-muted transition-transform group-open:rotate-180" />
      </summary>
      <div className="pb-4">
        <RichText html={answer} />
      </div>
    </details>
  );
}

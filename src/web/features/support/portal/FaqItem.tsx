import type { Faq } from '#contracts/content/faqs/routes.ts';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { RichText } from '#web/ui/RichText.tsx';

function FaqItem({ faq: { question, answer }, open }: { faq: Faq; open: boolean }): ReactNode {
  return (
    <details open={open} className="group">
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

export function FaqItems({ faqs, opensFirst = false }: { faqs: Faq[]; opensFirst?: boolean }): ReactNode {
  return (
    <div className="divide-y">
      {faqs.map((faq, at) => (
        <FaqItem key={faq.id} faq={faq} open={opensFirst && at === 0} />
      ))}
    </div>
  );
}

import { Link } from '@tanstack/react-router';
import { ChevronDown, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Faq } from '#contracts/content/faqs/routes.ts';
import type { Answer } from '#contracts/content/help-centre/routes.ts';
import { RichText } from '#web/ui/RichText.tsx';
import { useFaqs, usePortalBrand } from './api.ts';
import { Helpful } from './Helpful.tsx';

const ROW = 'flex items-center justify-between gap-3 py-3 font-medium wrap-anywhere hover:text-accent';

export const asAnswer = ({ id, question }: Faq): Answer => ({ kind: 'faq', id, title: question });

function FaqItem({ faq: { id, question, answer }, open }: { faq: Faq; open: boolean }): ReactNode {
  return (
    <details open={open} className="group">
      <summary className={`${ROW} list-none`}>
        <bdi>{question}</bdi>
        <ChevronDown className="text-muted transition-transform group-open:rotate-180" />
      </summary>
      <div className="pb-3">
        <RichText html={answer} />
        <Helpful kind="faq" id={id} />
      </div>
    </details>
  );
}

/** An FAQ opens in place, and an article on its own page. */
export function AnswerList({
  answers,
  opensFirst = false,
}: {
  answers: Answer[];
  opensFirst?: boolean;
}): ReactNode {
  const brandId = usePortalBrand().id;
  const faqs = useFaqs(brandId).data?.faqs;
  return (
    <div className="divide-y">
      {answers.map(({ kind, id, title }, at) => {
        if (kind === 'article')
          return (
            <Link
              key={kind + id}
              to="/brands/$brandId/articles/$articleId"
              params={{ brandId, articleId: id }}
              className={ROW}
            >
              <bdi>{title}</bdi>
              <ChevronRight className="text-muted" />
            </Link>
          );
        const faq = faqs?.find((each) => each.id === id);
        return faq && <FaqItem key={kind + id} faq={faq} open={opensFirst && at === 0} />;
      })}
    </div>
  );
}

import { useState, type ReactNode } from 'react';
import { t } from '#web/lib/messages.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { AnswerList } from './AnswerList.tsx';
import { useArticles } from './answers.ts';

const TEASER = 4;

/** The brand's public articles, or those of one product. */
export function Articles({
  brandId,
  product,
}: {
  brandId: number;
  product?: { id: number; name: string };
}): ReactNode {
  const articles = useArticles(brandId, { product_id: product?.id });
  const [showAll, setShowAll] = useState(false);
  if (articles.length === 0) return null;
  const shown = showAll ? articles : articles.slice(0, TEASER);
  return (
    <Card title={product ? t('portal.productGuides', { product: product.name }) : t('portal.guides')}>
      <div className="-my-3">
        <AnswerList answers={shown} />
      </div>
      {shown.length < articles.length && (
        <Button size="sm" className="self-start" onClick={() => setShowAll(true)}>
          {t('portal.allGuides', { count: articles.length })}
        </Button>
      )}
    </Card>
  );
}

import { Link, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { usePortalBrand } from '#web/features/support/portal/api.ts';
import { Helpful } from '#web/features/support/portal/Helpful.tsx';
import { useLanguage } from '#web/features/support/portal/language.ts';
import { Subpage } from '#web/features/support/portal/Subpage.tsx';
import { t } from '#web/lib/messages.ts';
import { useApi } from '#web/lib/queries.ts';
import { useTitle } from '#web/lib/title.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { CARD } from '#web/ui/Card.tsx';
import { RichText } from '#web/ui/RichText.tsx';
import { Loaded } from '#web/ui/States.tsx';

export default function ArticlePage(): ReactNode {
  const { id: brandId, name } = usePortalBrand();
  const { articleId } = useParams({ from: '/brands/$brandId/articles/$articleId' });
  const query = useApi('GET /brands/:brandId/articles/:articleId', {
    params: { brandId, articleId },
    query: { language: useLanguage() },
    token: null,
  });
  useTitle(query.data?.article.title ?? t('portal.guides'), name);
  return (
    <Subpage>
      <Loaded query={query} failure={t('portal.guideFailed')}>
        {({ article: { id, title, content, topic_id } }) => (
          <>
            <article className={`${CARD} p-4 sm:p-6`}>
              <h1 className="mb-4 text-xl font-semibold tracking-tight wrap-anywhere">
                <bdi>{title}</bdi>
              </h1>
              <RichText html={content} />
              <div className="mt-5 border-t">
                <Helpful kind="article" id={id} />
              </div>
            </article>
            <Link
              to="/brands/$brandId"
              params={{ brandId }}
              search={topic_id ? { topic: String(topic_id) } : {}}
              className={`${buttonClass({})} self-start`}
            >
              {t('portal.stillNeedHelp')}
            </Link>
          </>
        )}
      </Loaded>
    </Subpage>
  );
}

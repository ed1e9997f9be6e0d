import type { ReactNode } from 'react';
import type { Article } from '#contracts/content/knowledge-base/routes.ts';
import { VersionsButton } from '#web/features/brands/versions/VersionsButton.tsx';
import type { EditorSlot } from '#web/features/brands/versions/translatable.ts';
import { api } from '#web/lib/api.ts';
import { RichTextField } from '../rich-text/RichTextField.tsx';

export function ArticleVersions({ brandId, article }: { brandId: number; article: Article }): ReactNode {
  const editor = (slot: EditorSlot): ReactNode => (
    <RichTextField
      {...slot}
      upload={(file, onProgress) =>
        api('POST /brands/:brandId/knowledge-base/upload-image', {
          params: { brandId },
          files: { image: [file] },
          onProgress,
        })
      }
    />
  );
  return (
    <VersionsButton
      title={article.title}
      draftName={`article-${article.id}`}
      versions={article.versions}
      fields={[
        { name: 'title', label: 'Title', own: article.title },
        { name: 'content', label: 'Content', own: article.content_text, editor },
      ]}
      save={(language, { title = '', content = '' }, previous) =>
        api('PUT /brands/:brandId/knowledge-base/:articleId/versions/:language', {
          params: { brandId, articleId: article.id, language },
          body: { title, content, previous },
        })
      }
      refreshes="knowledge-base"
    />
  );
}

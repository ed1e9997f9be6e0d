import { ThumbsDown, ThumbsUp } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { AnswerKey } from '#contracts/content/help-centre/routes.ts';
import { api } from '#web/lib/api.ts';
import { t } from '#web/lib/messages.ts';
import { storedText, useStore } from '#web/lib/store.ts';
import { Button } from '#web/ui/Button.tsx';
import { toastError } from '#web/ui/toast.ts';
import { usePortalBrand } from './api.ts';

/** Only this browser remembers that it has answered. The desk is not told who it is. */
export function Helpful({ kind, id }: AnswerKey): ReactNode {
  const params = { brandId: usePortalBrand().id };
  const stored = useMemo(() => storedText(`helpful:${kind}:${id}`), [kind, id]);
  const said = useStore(stored);
  const say = (helpful: boolean): void => {
    stored.set(String(helpful));
    api('POST /brands/:brandId/answers/votes', { params, body: { kind, id, helpful }, token: null }).catch(
      (error: unknown) => {
        stored.set(null);
        toastError(error, t('portal.choiceFailed'));
      },
    );
  };
  return (
    <div className="mt-3 flex min-h-8 flex-wrap items-center gap-x-2 text-xs text-muted">
      <span role="status">{t(said ? 'portal.helpfulThanks' : 'portal.helpful')}</span>
      {!said && (
        <>
          <Button size="sm" variant="ghost" icon={ThumbsUp} onClick={() => say(true)}>
            {t('portal.helpfulYes')}
          </Button>
          <Button size="sm" variant="ghost" icon={ThumbsDown} onClick={() => say(false)}>
            {t('portal.helpfulNo')}
          </Button>
        </>
      )}
    </div>
  );
}

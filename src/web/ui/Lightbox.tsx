import { ExternalLink } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FileLink } from '#contracts/platform/fields.ts';
import { t } from '#web/lib/messages.ts';
import { buttonClass } from './Button.tsx';
import { Actions, Dialog } from './Dialog.tsx';

export default function Lightbox({ file, onClose }: { file: FileLink; onClose: () => void }): ReactNode {
  return (
    <Dialog open onOpenChange={onClose} title={file.originalName} shape="lg">
      <img
        src={file.url}
        alt={file.originalName}
        className="mx-auto mb-3 min-h-0 max-w-full rounded-md object-contain"
      />
      <Actions>
        <span className="me-auto text-xs text-muted">{t('ui.newTabNote')}</span>
        <a href={file.url} target="_blank" rel="noreferrer" className={buttonClass({ size: 'sm' })}>
          <ExternalLink />
          {t('ui.newTab')}
        </a>
      </Actions>
    </Dialog>
  );
}

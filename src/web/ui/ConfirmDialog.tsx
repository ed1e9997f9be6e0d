import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { t } from '#web/lib/messages.ts';
import { Button } from './Button.tsx';
import type { Question } from './confirm.ts';
import { Actions, Dialog } from './Dialog.tsx';
import { Checkbox } from './Field.tsx';

type Props = Question & { answer: (yes: boolean) => void };

export function ConfirmDialog({
  title,
  message,
  action,
  danger,
  wary,
  onStopAsking,
  answer,
}: Props): ReactNode {
  const [stopAsking, setStopAsking] = useState(false);
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (stopAsking) onStopAsking?.();
    answer(true);
  };
  return (
    <Dialog
      open
      onOpenChange={() => answer(false)}
      title={title}
      description={message}
      focusOn={wary ? '[type=button]' : '[type=submit]'}
    >
      <form onSubmit={submit}>
        <Actions>
          {onStopAsking && (
            <Checkbox
              label="Don't ask again"
              className="me-auto text-muted"
              checked={stopAsking}
              onChange={(event) => setStopAsking(event.target.checked)}
            />
          )}
          <Button onClick={() => answer(false)}>{t('ui.cancel')}</Button>
          <Button type="submit" variant={danger ? 'danger' : 'primary'}>
            {action}
          </Button>
        </Actions>
      </form>
    </Dialog>
  );
}

import type { ReactNode } from 'react';
import { useChange } from '#web/lib/queries.ts';
import { Switch } from '#web/ui/Switch.tsx';
import { toastError } from '#web/ui/toast.ts';

interface Props {
  label: string;
  description: string;
  enabled: boolean;
  save: (enabled: boolean) => Promise<unknown>;
  failure: string;
}

/** Moves only once the server has agreed. */
export function VisibilitySwitch({ label, description, enabled, save, failure }: Props): ReactNode {
  const { mutate, isPending } = useChange(save, 'brand');
  return (
    <Switch
      label={label}
      description={description}
      status={isPending ? 'Saving' : enabled ? 'Enabled' : 'Disabled'}
      checked={enabled}
      onChange={(wanted) => !isPending && mutate(wanted, { onError: (error) => toastError(error, failure) })}
    />
  );
}

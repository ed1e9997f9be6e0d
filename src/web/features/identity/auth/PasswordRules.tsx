import { clsx } from 'clsx';
import { Check, Circle } from 'lucide-react';
import type { ReactNode } from 'react';
import { PASSWORD_RULES } from '#contracts/identity/auth/password-policy.ts';

export function PasswordRules({ password }: { password: string }): ReactNode {
  return (
    <ul aria-label="Password requirements" className="flex flex-col gap-1 text-xs">
      {PASSWORD_RULES.map(({ label, holds }) => {
        const met = password !== '' && holds(password);
        return (
          <li key={label} className={clsx('flex gap-2', met ? 'text-success' : 'text-muted')}>
            {met ? <Check className="mt-px size-3.5" /> : <Circle className="mt-px size-3.5 p-0.5" />}
            {label}
            <span className="sr-only">{met ? ', met' : ', not met'}</span>
          </li>
        );
      })}
    </ul>
  );
}

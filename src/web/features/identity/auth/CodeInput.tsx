import type { ComponentProps, ReactNode } from 'react';
import { LIMITS } from '#contracts/platform/limits.ts';
import { Input } from '#web/ui/Field.tsx';

/** Keeps only the digits of what is typed or pasted. */
export function CodeInput({ onChange, ...rest }: ComponentProps<'input'>): ReactNode {
  return (
    <Input
      inputMode="numeric"
      autoComplete="one-time-code"
      placeholder="000000"
      className="font-medium tracking-[0.3em] tabular-nums"
      onChange={(event) => {
        event.target.value = event.target.value
          .normalize('NFKC')
          .replace(/\D/g, '')
          .slice(0, LIMITS.codeDigits);
        onChange?.(event);
      }}
      {...rest}
    />
  );
}

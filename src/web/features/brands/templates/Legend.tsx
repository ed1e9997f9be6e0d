import type { ReactNode } from 'react';
import { PLACEHOLDERS } from '#contracts/brands/templates/placeholders.ts';
import { Card } from '#web/ui/Card.tsx';

export const PLACEHOLDER_CHIP = 'rounded bg-info-soft px-1 py-0.5 font-mono text-xs text-info';

export function Legend(): ReactNode {
  return (
    <Card
      title="Placeholders"
      description="They are filled in when an instant message is sent. Every message starts with your brand's name."
    >
      <dl className="grid gap-x-6 gap-y-3 sm:grid-cols-3">
        {Object.entries(PLACEHOLDERS).map(([name, meaning]) => (
          <div key={name}>
            <dt>
              <code className={PLACEHOLDER_CHIP}>[{name}]</code>
            </dt>
            <dd className="mt-1 text-xs text-muted">{meaning}</dd>
          </div>
        ))}
      </dl>
    </Card>
  );
}

import { FileCode } from 'lucide-react';
import type { ReactNode } from 'react';
import { CopyButton } from '#web/ui/CopyButton.tsx';

interface Script {
  name: string;
  script: string;
  copies?: number;
}

/** LSL scripts to copy into an object. */
export function Scripts({ scripts }: { scripts: Script[] }): ReactNode {
  return scripts.map(({ name, script, copies = 1 }) => (
    <div key={name} role="group" aria-label={name} className="w-full rounded-lg border bg-surface text-ink">
      <div className="flex flex-wrap items-center gap-2 p-2 ps-3">
        <FileCode className="text-muted" />
        <span className="font-medium">{name}</span>
        <span className="flex-1 text-xs text-muted">{copies > 1 && `${copies} copies`}</span>
        <CopyButton text={script} label="Copy script" />
      </div>
      <textarea
        readOnly
        rows={4}
        wrap="off"
        aria-label={`${name} script`}
        value={script}
        className="block w-full rounded-b-lg border-t p-3 font-mono text-xs text-muted -outline-offset-2"
      />
    </div>
  ));
}

import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import {
  bracketedNames,
  expandTemplate,
  isPlaceholder,
  renderTemplate,
  type TemplateValues,
} from '#contracts/brands/templates/placeholders.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { byteLength } from '#contracts/platform/text.ts';

/** The instant message as it would be sent, by the same code that sends it. */
export function Preview({ template, values }: { template: string; values: TemplateValues }): ReactNode {
  const sent = renderTemplate(template, values);
  const isCut = !sent.startsWith(expandTemplate(template, values));
  const empty = bracketedNames(template).filter((name) => isPlaceholder(name) && !values[name]);
  return (
    <section aria-label="Preview" className="flex flex-col gap-1.5">
      <div className="flex items-baseline justify-between gap-3">
        <span className="font-medium">Preview, with sample values</span>
        <span
          className={clsx('text-xs whitespace-nowrap tabular-nums', isCut ? 'text-warning' : 'text-muted')}
        >
          {byteLength(sent)} / {LIMITS.imBytes} bytes
        </span>
      </div>
      <p dir="auto" className="rounded-md border bg-canvas p-3 leading-6 wrap-anywhere whitespace-pre-wrap">
        {sent}
      </p>
      <div role="status" className="text-xs text-warning">
        {isCut && (
          <p>This is too long for one instant message, so it is shortened. A link always stays whole.</p>
        )}
        {empty.length > 0 && (
          <p>Nothing fills {empty.map((name) => `[${name}]`).join(', ')} in this message.</p>
        )}
      </div>
    </section>
  );
}

import { clsx } from 'clsx';
import { KeyRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Fields } from './Fields.tsx';
import type { Operation, Schema } from './openapi.ts';

const METHOD_COLOURS: Record<string, string> = {
  GET: 'text-info',
  POST: 'text-success',
  DELETE: 'text-danger',
};

function Part({ title, schema, isInput }: { title: string; schema?: Schema; isInput?: boolean }): ReactNode {
  return (
    schema && (
      <div>
        <h3 className="mb-1 font-medium">{title}</h3>
        <Fields schema={schema} isInput={isInput} />
      </div>
    )
  );
}

export function OperationRow({ operation }: { operation: Operation }): ReactNode {
  const { method, path, summary, takesKey } = operation;
  // A few hundred routes with all their fields would be slow to draw, and to search.
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary className="flex list-none gap-3 px-4 py-2.5 -outline-offset-2 hover:bg-hover">
        <code
          className={clsx(
            'w-12 shrink-0 text-xs leading-5 font-semibold',
            METHOD_COLOURS[method] ?? 'text-warning',
          )}
        >
          {method}
        </code>
        <span className="min-w-0 flex-1 wrap-anywhere">
          <code className="block text-xs leading-5">{path}</code>
          <span className="text-muted">{summary}</span>
        </span>
        {takesKey && (
          <KeyRound
            role="img"
            aria-hidden={false}
            aria-label="Takes an API key"
            className="mt-0.5 text-muted"
          />
        )}
      </summary>
      {isOpen && (
        <div className="flex flex-col gap-3 px-4 pt-1 pb-4 sm:ps-19">
          <p>
            {operation.description} {takesKey && 'An API key can call it.'}
          </p>
          <Part title="Query" schema={operation.query} isInput />
          <Part title="Body" schema={operation.body} isInput />
          <Part title={`Answer (${operation.status})`} schema={operation.response} />
        </div>
      )}
    </details>
  );
}

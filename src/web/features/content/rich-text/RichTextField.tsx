import { lazy, Suspense, useId, type ReactNode } from 'react';
import type { EditorProps } from './Editor.tsx';

const Editor = lazy(() => import('./Editor.tsx'));

type Props = Pick<EditorProps, 'value' | 'onChange' | 'upload' | 'onBusyChange'> & {
  label: string;
  error?: string;
};

/** A labelled rich-text editor, whose code loads when it is first shown. An empty text is ''. */
export function RichTextField({ label, error, ...editor }: Props): ReactNode {
  const id = useId();
  return (
    <div className="flex min-w-0 flex-col gap-1.5">
      <span id={id} className="font-medium">
        {label}
      </span>
      <Suspense fallback={<div className="h-52 animate-pulse rounded-md bg-hover" />}>
        <Editor labelId={id} invalid={Boolean(error)} {...editor} />
      </Suspense>
      {error && (
        <p role="alert" className="text-xs text-danger">
          {error}
        </p>
      )}
    </div>
  );
}

import type { ReactNode } from 'react';
import type { FieldValues, Path, PathValue } from 'react-hook-form';
import type { SharedForm } from '#web/lib/shared-form.ts';
import { Banner } from './Banner.tsx';
import { Button } from './Button.tsx';
import { RichText } from './RichText.tsx';

interface ClashProps {
  label: string;
  /** Their version. */
  children: ReactNode;
  onUseTheirs: () => void;
  /** Only where two versions can stand one after the other. */
  onKeepBoth?: () => void;
}

const reveal = (notice: HTMLElement | null): void => notice?.scrollIntoView({ block: 'nearest' });

/** Shows what a colleague saved in a field that is being edited here too. */
export function Clash({ label, children, onUseTheirs, onKeepBoth }: ClashProps): ReactNode {
  return (
    <div ref={reveal}>
      <Banner tone="warning" title={`Someone else has changed the ${label}`}>
        <p>Yours is not saved yet. Saving again replaces theirs:</p>
        <div
          dir="auto"
          className="my-2 max-h-60 overflow-y-auto rounded-md border bg-surface px-3 py-2 whitespace-pre-wrap"
        >
          {children || <span className="text-muted">Empty</span>}
        </div>
        <div className="flex flex-wrap gap-2">
          {onKeepBoth && (
            <Button size="sm" onClick={onKeepBoth}>
              Keep Both
            </Button>
          )}
          <Button size="sm" onClick={onUseTheirs}>
            Use Theirs
          </Button>
        </div>
      </Banner>
    </div>
  );
}

function inWords(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'boolean') return value ? 'On' : 'Off';
  const parts = Object.entries(value ?? {}).filter(([, part]) => part);
  return parts
    .map(([name, part]) =>
      Array.isArray(value) ? inWords(part) : `${name.replaceAll('_', ' ')}: ${inWords(part)}`,
    )
    .join('\n');
}

const SEPARATORS = { prose: '\n\n', html: '', list: ', ' };

/** A field's name in a sentence, and for a text that two versions fit into, its kind. */
type ClashField = string | [label: string, kind: keyof typeof SEPARATORS];

export function Clashes<Saved, Values extends FieldValues>({
  of: { form, theirs, settle },
  fields,
  words,
}: {
  of: SharedForm<Saved, Values>;
  fields: Partial<Record<keyof Values, ClashField>>;
  /** Their version of a field whose value does not read as it is. */
  words?: Partial<Record<keyof Values, string>>;
}): ReactNode {
  return (Object.keys(theirs) as Path<Values>[]).map((name) => {
    const field = fields[name] ?? name.replaceAll('_', ' ');
    const [label, kind] = typeof field === 'string' ? [field] : field;
    const text = words?.[name] ?? inWords(theirs[name]);
    const take = (value: unknown): void => {
      form.setValue(name, value as PathValue<Values, Path<Values>>, { shouldDirty: true });
      settle(name);
    };
    const keepBoth =
      kind && (() => take([text, inWords(form.getValues(name))].filter(Boolean).join(SEPARATORS[kind])));
    return (
      <Clash key={name} label={label} onUseTheirs={() => take(theirs[name])} onKeepBoth={keepBoth}>
        {kind === 'html' ? <RichText html={text} /> : text}
      </Clash>
    );
  });
}

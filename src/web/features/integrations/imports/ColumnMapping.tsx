import type { ReactNode } from 'react';
import type { Reading } from '#contracts/integrations/imports/reading.ts';
import { Field, Select } from '#web/ui/Field.tsx';

type Mapping<Name extends string> = Partial<Record<Name, string>>;

interface Props<Name extends string> {
  /** Each field's label. */
  fields: Record<Name, string>;
  reading: Reading;
  mapping: Mapping<Name>;
  onChange: (mapping: Mapping<Name>) => void;
}

/** Gives each field one of a file's columns. */
export function ColumnMapping<Name extends string>({
  fields,
  reading,
  mapping,
  onChange,
}: Props<Name>): ReactNode {
  const { headings, examples } = reading;
  return (
    <div className="grid grid-cols-2 gap-x-4 gap-y-3 md:grid-cols-3 xl:grid-cols-4">
      {(Object.keys(fields) as Name[]).map((name) => {
        const example = examples[headings.indexOf(mapping[name] ?? '')];
        return (
          <Field
            key={name}
            label={fields[name]}
            hint={example && <bdi className="wrap-anywhere">{example}</bdi>}
          >
            <Select
              value={mapping[name] ?? ''}
              onChange={({ target }) => onChange({ ...mapping, [name]: target.value || undefined })}
            >
              <option value="">None</option>
              {headings.map((heading) => (
                <option key={heading} value={heading}>
                  {heading}
                </option>
              ))}
            </Select>
          </Field>
        );
      })}
    </div>
  );
}

import type { ReactNode } from 'react';
import type { Schema } from './openapi.ts';

const choicesOf = (schema: Schema): Schema[] =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(choicesOf) ?? [schema];

function typeOf(schema: Schema): string {
  const names = choicesOf(schema).flatMap((choice) => {
    const values = choice.enum ?? (choice.const === undefined ? undefined : [choice.const]);
    if (values) return values.map((value) => JSON.stringify(value));
    if (choice.items) return `list of ${typeOf(choice.items)}`;
    return choice.format ?? choice.type ?? 'any';
  });
  return [...new Set(names)].join(' | ');
}

/** The objects that a value can be, or be a list of. */
function shapesOf(schema: Schema): Schema[] {
  return choicesOf(schema).flatMap((choice) =>
    choice.items ? shapesOf(choice.items) : choice.properties ? [choice] : [],
  );
}

function Field({ name, schema, required }: { name: string; schema: Schema; required: boolean }): ReactNode {
  const notes = [
    schema.description,
    schema.default !== undefined && `Default: ${JSON.stringify(schema.default)}`,
  ];
  const line = (
    <>
      <code className="font-semibold">{name}</code> <span className="ms-1 text-muted">{typeOf(schema)}</span>
      {required && <span className="ms-2 text-warning">required</span>}
      <span className="ms-2">{notes.filter(Boolean).join('. ')}</span>
    </>
  );
  if (shapesOf(schema).length === 0) return <li className="py-1">{line}</li>;
  return (
    <li>
      <details>
        <summary className="py-1">{line}</summary>
        <Fields schema={schema} />
      </details>
    </li>
  );
}

/** The fields of an object, or of each object that a value can be. */
export function Fields({ schema, isInput = false }: { schema: Schema; isInput?: boolean }): ReactNode {
  return shapesOf(schema).map(({ properties = {}, required = [] }, index) => (
    <div key={index} className="text-xs wrap-anywhere">
      {index > 0 && <p className="py-1 text-muted">or</p>}
      <ul className="border-s ps-3">
        {Object.entries(properties).map(([name, field]) => (
          <Field
            key={name}
            name={name}
            schema={field}
            required={isInput && required.includes(name) && field.default === undefined}
          />
        ))}
      </ul>
    </div>
  ));
}

import { z } from 'zod';

// The API spells some fields two ways, and gives some records both flat and nested. A contract marks the second
// spelling with one of these. It is then documented, accepted and sent, and no handler, record or screen has it.

type Read = (record: Record<string, unknown>) => unknown;

/** To the type checker a twin is absent, so that nothing fills it in or comes to rely on it. */
type Twin = z.ZodOptional<z.ZodNever>;

const readers = new WeakMap<z.core.$ZodType, Read>();

function twin(schema: z.ZodType, read: Read): Twin {
  const marked = schema.clone();
  readers.set(marked, read);
  return marked as Twin;
}

/** In an answer: a field that repeats the one called `name`. */
export const twinOf = (name: string, schema: z.ZodType): Twin => twin(schema, (record) => record[name]);

/** In an answer: an object that repeats fields of the record that holds it. */
export const nestedTwin = (schema: z.ZodObject): Twin => twin(schema, (record) => record);

/** How to fill a field of an answer, if it is a twin. */
export const readerOfTwin = (schema: z.core.$ZodType): Read | undefined => readers.get(schema);

/** In a request: a transform that leaves the text in `body`, whether it came as that or as `name`. */
export function settleTwin<Name extends string>(name: Name, ifMissing: string) {
  return <Fields extends Partial<Record<Name | 'body', string>>>(
    { [name]: text, ...fields }: Fields,
    context: z.RefinementCtx,
  ): Omit<Fields, Name> & { body: string } => {
    const body = text ?? (fields as { body?: string }).body;
    if (body !== undefined) return { ...fields, body };
    context.addIssue({ code: 'custom', path: [name], message: ifMissing });
    return z.NEVER;
  };
}

/** In a multipart request: the names under which a message's images may come. */
export const ATTACHMENT_FIELDS = ['files', 'attachments'] as const;

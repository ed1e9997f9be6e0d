import type { FastifySerializerCompiler } from 'fastify/types/schema.js';
import { z } from 'zod';
import { timestamp } from '#contracts/platform/fields.ts';
import { readerOfTwin } from '#contracts/platform/twins.ts';

type Trim = (value: unknown) => unknown;

const asItIs: Trim = (value) => value;

function trimObject({ shape }: z.ZodObject): Trim {
  const fields = Object.entries<z.ZodType>(shape).map(([name, schema]) => ({
    name,
    trim: trimmer(schema),
    readTwin: readerOfTwin(schema),
  }));
  const blank: Record<string, unknown> = Object.fromEntries(fields.map(({ name }) => [name, undefined]));
  return (value) => {
    const trimmed = { ...blank };
    const record = value as Record<string, unknown>;
    for (const { name, trim, readTwin } of fields)
      trimmed[name] = trim(readTwin ? readTwin(record) : record[name]);
    return trimmed;
  };
}

/** Leaves only what a schema declares. The common shapes are copied directly, and zod encodes the rest. */
function trimmer(schema: z.core.$ZodType): Trim {
  if (schema === timestamp) return (date) => (date as Date).toISOString();
  if (['string', 'number', 'boolean', 'enum', 'literal'].includes(schema._zod.def.type)) return asItIs;
  if (schema instanceof z.ZodObject && !schema.def.catchall) return trimObject(schema);
  if (schema instanceof z.ZodArray) {
    const trim = trimmer(schema.element);
    return (items) => (items as unknown[]).map(trim);
  }
  if (schema instanceof z.ZodNullable || schema instanceof z.ZodOptional) {
    const trim = trimmer(schema.unwrap());
    return (value) => (value === null || value === undefined ? value : trim(value));
  }
  return (value) => z.encode(schema, value);
}

/** Strips an answer to its declared fields, and fills in their twins. The type checker has held the handler to their types. */
export const serializerCompiler: FastifySerializerCompiler<z.ZodType> = ({ schema }) => {
  let trim: Trim | undefined;
  return (answer) => JSON.stringify((trim ??= trimmer(schema))(answer));
};

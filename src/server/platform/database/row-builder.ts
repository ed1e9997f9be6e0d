import { Column, getTableName, is, SQL, type DriverValueDecoder } from 'drizzle-orm';

/** One selected value, and where it goes in the row: `['ticket', 'id']`. */
export interface Field {
  path: string[];
  field: Column | SQL | SQL.Aliased;
}

type Row = Record<string, unknown>;
type Decoder = DriverValueDecoder<unknown, unknown>;

function decoderOf(field: Field['field']): Decoder {
  if (is(field, Column)) return field;
  return ((is(field, SQL) ? field : field.sql) as unknown as { decoder: Decoder }).decoder;
}

/** Builds the rows that Drizzle would, but works out once, and not for every cell, where each value goes. */
export function rowBuilder(
  fields: Field[],
  isAlwaysJoined: Record<string, boolean> = {},
): (cells: unknown[]) => Row {
  const placed = fields.map((field, at) => ({ ...field, at }));
  const build = (level: typeof placed, depth: number): ((cells: unknown[]) => Row) => {
    const parts = [...new Set(level.map(({ path }) => path[depth] ?? ''))].map((name) => {
      const within = level.filter(({ path }) => path[depth] === name);
      const [{ path, field, at }] = within as [(typeof placed)[number]];
      if (path.length === depth + 1) {
        const decoder = decoderOf(field);
        return {
          name,
          read: (cells: unknown[]) => (cells[at] === null ? null : decoder.mapFromDriverValue(cells[at])),
        };
      }
      const nested = build(within, depth + 1);
      const mayBeAbsent = is(field, Column) && isAlwaysJoined[getTableName(field.table)] === false;
      return { name, read: (cells: unknown[]) => (mayBeAbsent && cells[at] === null ? null : nested(cells)) };
    });
    const blank: Row = Object.fromEntries(parts.map(({ name }) => [name, null]));
    return (cells) => {
      const row = { ...blank };
      for (const { name, read } of parts) row[name] = read(cells);
      return row;
    };
  };
  return build(placed, 0);
}

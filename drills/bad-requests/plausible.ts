import { z } from 'zod';
import type { Dice } from '../support/dice.ts';

type Schema = z.core.JSONSchema.BaseSchema;

/** What exists on the desk, so that a request can get past the look-ups and reach the code behind them. */
export interface Known {
  brandId: number;
  /** Ids by the name of their parameter, without `Id`. Any other is guessed from the small numbers. */
  ids: Record<string, number[]>;
  uuids: string[];
  names: string[];
}

const schemas = new WeakMap<z.ZodType, Schema>();

export function schemaOf(type: z.ZodType): Schema {
  const schema = schemas.get(type) ?? z.toJSONSchema(type, { io: 'input', unrepresentable: 'any' });
  schemas.set(type, schema);
  return schema;
}

export function plausibleId(dice: Dice, known: Known, name: string): number {
  const noun = name.replace(/_?ids?$/i, '');
  if (noun === 'brand') return known.brandId;
  const ids = known.ids[noun];
  return ids ? dice.pick(ids) : 1 + dice.below(dice.pick([2, 4, 40]));
}

export function plausibleText(dice: Dice, known: Known, name: string, format = ''): string {
  const hint = `${name} ${format}`;
  if (/uuid|avatar$|holder/i.test(hint)) return dice.pick(known.uuids);
  if (/avatar/i.test(hint)) return dice.pick(known.names);
  if (/ur[li]|website/i.test(hint)) return 'https://sample.invalid/hook';
  if (/date|until|_at\b/.test(hint)) return new Date(Date.now() + 1e7 * dice.below(50)).toISOString();
  if (/email/.test(hint)) return 'sample@sample.invalid';
  if (/code/.test(hint)) return '123456';
  if (/tz|zone/.test(hint)) return 'Europe/Berlin';
  return `Sample ${dice.below(1000)}`;
}

/** A value that the schema is likely to take. */
export function plausible(
  dice: Dice,
  known: Known,
  schema: Schema | boolean | undefined,
  name = '',
): unknown {
  if (typeof schema !== 'object') return plausibleText(dice, known, name);
  const of = (part: Schema | boolean | undefined, partName = name): unknown =>
    plausible(dice, known, part, partName);
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return of(dice.pick(choices));
  if (schema.enum) return dice.pick(schema.enum);
  if ('const' in schema) return schema.const;
  switch (dice.pick([schema.type].flat())) {
    case 'object': {
      const often = dice.pick([30, 90]);
      const wanted = Object.entries(schema.properties ?? {}).filter(
        ([key]) => schema.required?.includes(key) || dice.percent(often),
      );
      return Object.fromEntries(wanted.map(([key, part]) => [key, of(part, key)]));
    }
    case 'array':
      return Array.from({ length: Math.max(schema.minItems ?? 0, dice.below(4)) }, () =>
        of([schema.items].flat()[0]),
      );
    case 'integer':
    case 'number': {
      const { minimum = 0, maximum = 100 } = schema;
      if (/(^|_)ids?$|Ids?$/.test(name)) return plausibleId(dice, known, name);
      return dice.percent(15)
        ? dice.pick([minimum, maximum])
        : Math.min(maximum, Math.max(minimum, 1) + dice.below(3));
    }
    case 'boolean':
      return dice.percent(60);
    case 'null':
      return null;
    default:
      return plausibleText(dice, known, name, schema.format);
  }
}

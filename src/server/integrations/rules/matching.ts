import { FIELDS, type Facts, type Field } from '#contracts/integrations/rules/fields.ts';
import type { Condition } from '#contracts/integrations/rules/routes.ts';
import type { Value } from '#contracts/integrations/rules/vocabulary.ts';
import { fold } from '#contracts/platform/words.ts';

/** A value as search would see it. */
export const comparable = (value: Value): string =>
  typeof value === 'string' ? fold(value).replace(/\s+/g, ' ').trim() : String(value);

export interface Test {
  field: Field;
  holds: (values: string[]) => boolean;
}

function testOf({ field, op, value }: Condition): Test {
  const wanted = [value].flat().map(comparable);
  const isWanted = (actual: string): boolean => wanted.includes(actual);
  // A part of a member's number or of a status would mean nothing.
  if (op === 'contains' && ['text', 'tag', 'product'].includes(FIELDS[field].kind))
    return {
      field,
      holds: (values) => values.some((actual) => wanted.some((part) => actual.includes(part))),
    };
  return { field, holds: (values) => values.some(isWanted) === (op !== 'is_not') };
}

const needsDatabase = ({ field }: Test): number => Number('load' in FIELDS[field]);

export const compile = (conditions: Condition[]): Test[] =>
  conditions.map(testOf).toSorted((a, b) => needsDatabase(a) - needsDatabase(b));

/** Those whose tests all hold. Each field is read once, and only if a test gets as far as asking. */
export async function matching<Tested extends { tests: Test[] }>(
  all: Tested[],
  facts: Facts,
): Promise<Tested[]> {
  const known = new Map<Field, string[]>();
  const matched: Tested[] = [];
  for (const tested of all) {
    let holds = true;
    for (const test of tested.tests) {
      let values = known.get(test.field);
      if (!values) {
        const definition = FIELDS[test.field];
        values = ('read' in definition ? definition.read(facts) : await definition.load(facts)).map(
          comparable,
        );
        known.set(test.field, values);
      }
      holds = test.holds(values);
      if (!holds) break;
    }
    if (holds) matched.push(tested);
  }
  return matched;
}

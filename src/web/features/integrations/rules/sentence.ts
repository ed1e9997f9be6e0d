import { FIELDS } from '#contracts/integrations/rules/fields.ts';
import type { Action, Condition, Rule } from '#contracts/integrations/rules/routes.ts';
import {
  ACTIONS,
  AUDIENCES,
  DEFAULT_IDLE_HOURS,
  OPS,
  TRIGGERS,
  type ActionType,
  type Value,
} from '#contracts/integrations/rules/vocabulary.ts';
import { plural, shorten } from '#contracts/platform/text.ts';
import { PRIORITY_LABELS, STATUS_LABELS } from '#contracts/support/tickets/status.ts';
import type { Names } from './names.ts';

/** What a select offers: each value with its words. */
export type Choices = [Value, string][];

const QUOTED = 140;
export const GONE = 'someone who has left';

const named = ({ team }: Names): Choices => team.map(({ user_id, display_name }) => [user_id, display_name]);
const membersOrNobody = (names: Names): Choices => [...named(names), [null, 'nobody']];

/** Undefined where the value is typed. */
export function conditionChoices(field: Condition['field'], names: Names): Choices | undefined {
  const definition = FIELDS[field];
  if (definition.kind === 'member') return membersOrNobody(names);
  if (definition.kind === 'topic')
    return [...names.topics.map(({ id, name }): Choices[number] => [id, name]), [null, 'none']];
  return definition.kind === 'choice' ? Object.entries(definition.choices) : undefined;
}

export function actionChoices(type: ActionType, names: Names): Choices | undefined {
  if (type === 'assign') return membersOrNobody(names);
  if (type === 'notify') return [...Object.entries(AUDIENCES), ...named(names)];
  if (type === 'set_priority') return Object.entries(PRIORITY_LABELS);
  return type === 'set_status' ? Object.entries(STATUS_LABELS) : undefined;
}

function valueInWords(value: Value, choices: Choices | undefined): string {
  if (!choices) return `“${shorten(String(value), QUOTED)}”`;
  return choices.find(([choice]) => String(choice) === String(value))?.[1] ?? GONE;
}

export const saysYes = ({ op, value }: Condition): boolean =>
  [value].flat().includes(true) === (op !== 'is_not');

export function conditionInWords(condition: Condition, names: Names): string {
  const { field, op, value } = condition;
  const definition = FIELDS[field];
  if (definition.kind === 'flag') return saysYes(condition) ? definition.label : definition.otherwise;
  const values = [value]
    .flat()
    .map((one) => valueInWords(one, conditionChoices(field, names)))
    .join(' or ');
  return field === 'tag' && op === 'is_not'
    ? `no tag is ${values}`
    : `${definition.label} ${OPS[op]} ${values}`;
}

export function actionInWords({ type, value }: Action, names: Names): string {
  if (value === undefined) return ACTIONS[type];
  return `${ACTIONS[type]} ${valueInWords([value].flat()[0] ?? null, actionChoices(type, names))}`;
}

const durationInWords = (hours: number): string =>
  hours % 24 === 0 ? plural(hours / 24, 'day') : plural(hours, 'hour');

export function ruleInWords({ trigger, after_hours, conditions, actions }: Rule, names: Names): string {
  const duration =
    trigger === 'ticket.idle' ? ` for ${durationInWords(after_hours ?? DEFAULT_IDLE_HOURS)}` : '';
  const when = [TRIGGERS[trigger] + duration, ...conditions.map((each) => conditionInWords(each, names))];
  const deeds = new Intl.ListFormat('en').format(actions.map((each) => actionInWords(each, names)));
  return `When ${when.join(' and ')}, ${deeds}${deeds.endsWith('”') ? '' : '.'}`;
}

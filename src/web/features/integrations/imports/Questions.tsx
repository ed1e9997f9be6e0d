import type { ReactNode } from 'react';
import type { Answers, Question, Reading } from '#contracts/integrations/imports/reading.ts';
import { ENCODINGS } from '#contracts/integrations/imports/rules.ts';
import { SECOND_LIFE_ZONE } from '#contracts/platform/time.ts';
import { ownZone } from '#web/features/brands/hours/week.ts';
import { Field, Select } from '#web/ui/Field.tsx';

type Options = [value: string, label: string][];

function zones(): Options {
  const own = ownZone();
  const first = new Map([
    [own, `Your own (${own})`],
    [SECOND_LIFE_ZONE, 'Second Life Time'],
    ['UTC', 'UTC'],
  ]);
  const rest = Intl.supportedValuesOf('timeZone').filter((zone) => !first.has(zone));
  return [...first, ...rest.map((zone): Options[number] => [zone, zone.replaceAll('_', ' ')])];
}

const ASKED: Record<
  Question['about'],
  { label: string; hint: string; options: (reading: Reading) => Options }
> = {
  encoding: {
    label: 'Which alphabet is the file in?',
    hint: 'Choose the one in which this reads right:',
    options: ({ encoding }) =>
      Object.entries(ENCODINGS).toSorted(([a], [b]) => Number(b === encoding) - Number(a === encoding)),
  },
  date_order: {
    label: 'Day or month first?',
    hint: 'The file has dates such as',
    options: () => [
      ['day_first', 'Day first: 31/12/2024'],
      ['month_first', 'Month first: 12/31/2024'],
    ],
  },
  zone: { label: 'Which time zone are its dates in?', hint: 'The file names none in', options: zones },
};

interface Props {
  reading: Reading;
  answers: Answers;
  onChange: (answers: Answers) => void;
}

/** Asks what a file leaves open. */
export function Questions({ reading, answers, onChange }: Props): ReactNode {
  if (reading.questions.length === 0) return null;
  return (
    <div className="grid gap-4 sm:grid-cols-2">
      {reading.questions.map(({ about, examples }) => (
        <Field
          key={about}
          label={ASKED[about].label}
          hint={
            <>
              {ASKED[about].hint} <bdi className="wrap-anywhere text-ink">{examples.join(', ')}</bdi>
            </>
          }
        >
          <Select value={answers[about] ?? ''} onChange={({ target }) => onChange({ [about]: target.value })}>
            <option value="" disabled>
              Choose…
            </option>
            {ASKED[about].options(reading).map(([value, label]) => (
              <option key={value} value={value}>
                {label}
              </option>
            ))}
          </Select>
        </Field>
      ))}
    </div>
  );
}

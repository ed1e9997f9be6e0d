import { useState, type ReactNode } from 'react';
import type { HistoryChoices, HistoryPreview } from '#contracts/integrations/history/routes.ts';
import {
  CONTENT_LABELS,
  HISTORY_FIELDS,
  MEANINGS,
  type Contents,
  type Meaning,
  type Preset,
} from '#contracts/integrations/history/rules.ts';
import { plural } from '#contracts/platform/text.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Checkbox, Field, Select } from '#web/ui/Field.tsx';
import { ColumnMapping } from '../imports/ColumnMapping.tsx';
import { Questions } from '../imports/Questions.tsx';

const RECOGNISED: Record<Preset, string> = {
  google_forms: 'This looks like the responses to a Google form.',
  osticket: "This looks like osTicket's export, which holds no messages.",
  rezdesk: "This looks like a desk's own list of tickets, which holds no replies.",
  other: 'Check which column holds what.',
};

interface Props {
  preview: HistoryPreview;
  choices: HistoryChoices;
  choose: (more: HistoryChoices) => void;
}

const optionsOf = (labels: Record<string, string>): ReactNode =>
  Object.entries(labels).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

function Columns({ preview, choices, choose }: Props): ReactNode {
  const { preset, contents, missing } = preview;
  const [startsOpen] = useState(preset === 'other' || preset === 'google_forms' || missing.length > 0);
  const keep_other_columns = choices.keep_other_columns ?? preview.keep_other_columns;
  return (
    <details open={startsOpen}>
      <summary className="cursor-pointer">
        <span className="font-medium">Columns.</span> <span className="text-muted">{RECOGNISED[preset]}</span>
      </summary>
      <div className="mt-3 flex flex-col gap-4">
        <div className="max-w-56">
          <Field label="This file holds">
            <Select
              value={choices.contents ?? contents}
              onChange={({ target }) => choose({ contents: target.value as Contents, mapping: undefined })}
            >
              {optionsOf(CONTENT_LABELS)}
            </Select>
          </Field>
        </div>
        <ColumnMapping<string>
          fields={HISTORY_FIELDS[contents]}
          reading={preview}
          mapping={choices.mapping ?? preview.mapping}
          onChange={(mapping) => choose({ mapping, contents, keep_other_columns })}
        />
        {contents === 'tickets' && (
          <Checkbox
            label="Keep the other columns in an internal note on each ticket"
            checked={keep_other_columns}
            onChange={({ target }) => choose({ keep_other_columns: target.checked })}
          />
        )}
      </div>
    </details>
  );
}

export function HistoryChoicesForm({ preview, choices, choose }: Props): ReactNode {
  return (
    <>
      {preview.headings.length > 0 && <Columns preview={preview} choices={choices} choose={choose} />}
      {preview.missing.length > 0 && <Banner>Choose a column for: {preview.missing.join(', ')}.</Banner>}
      <Questions reading={preview} answers={choices} onChange={choose} />
      {preview.statuses.length > 0 && (
        <fieldset className="grid min-w-0 gap-x-4 gap-y-3 wrap-anywhere sm:grid-cols-2">
          <legend className="mb-1.5 font-semibold">What its statuses mean here</legend>
          {preview.statuses.map(({ value, rows, means }) => (
            <Field key={value} label={`${value || 'No status'} (${plural(rows, 'row')})`}>
              <Select
                value={choices.statuses?.[value] ?? means ?? ''}
                onChange={({ target }) =>
                  choose({ statuses: { ...choices.statuses, [value]: target.value as Meaning } })
                }
              >
                <option value="" disabled>
                  Choose, or these rows are skipped
                </option>
                {optionsOf(MEANINGS)}
              </Select>
            </Field>
          ))}
        </fieldset>
      )}
    </>
  );
}

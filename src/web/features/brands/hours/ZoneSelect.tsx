import type { ReactNode } from 'react';
import { SECOND_LIFE_ZONE } from '#contracts/platform/time.ts';
import { Field, Select } from '#web/ui/Field.tsx';
import { ownZone, zoneLabel } from './week.ts';

export function ZoneSelect({
  value,
  onChange,
}: {
  value: string;
  onChange: (zone: string) => void;
}): ReactNode {
  const zones = new Set([SECOND_LIFE_ZONE, ownZone(), value, 'UTC', ...Intl.supportedValuesOf('timeZone')]);
  return (
    <Field label="Time zone" hint="The hours follow its clock changes." className="sm:max-w-sm">
      <Select value={value} onChange={({ target }) => onChange(target.value)}>
        {[...zones].map((zone) => (
          <option key={zone} value={zone}>
            {zoneLabel(zone)}
          </option>
        ))}
      </Select>
    </Field>
  );
}

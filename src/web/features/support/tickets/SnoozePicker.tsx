import { AlarmClock, AlarmClockOff } from 'lucide-react';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { HOUR, later } from '#contracts/platform/time.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { Picker, type Choice } from '#web/features/platform/shortcuts/Picker.tsx';
import { formatTime } from '#web/lib/format.ts';
import { Button } from '#web/ui/Button.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { useQueueSettings } from '../assignment/api.ts';

const MORNING = 9;

function morningIn(now: Date, days: number): Date {
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + days, MORNING);
}

const PRESETS: Record<string, (now: Date) => Date> = {
  'In an hour': (now) => later(now, HOUR),
  'In four hours': (now) => later(now, 4 * HOUR),
  'Tomorrow morning': (now) => morningIn(now, 1),
  'In three days': (now) => morningIn(now, 3),
  'In a week': (now) => morningIn(now, 7),
};

interface Props {
  ticket: Ticket;
  /** Null wakes the ticket. */
  onPick: (until: string | null) => unknown;
  onClose: () => void;
}

export function SnoozePicker({ ticket, onPick, onClose }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string>();
  // A browser's clock can be wrong, and the demo's is moved on purpose.
  const { data, dataUpdatedAt } = useQueueSettings(ticket.brand_id, { staleTime: 0 });
  const [openedAt] = useState(Date.now);
  const now = new Date(openedAt + (data ? Date.parse(data.now) - dataUpdatedAt : 0));

  const choices = Object.entries(PRESETS).map(([label, from]): Choice => {
    const until = from(now).toISOString();
    return { label, icon: AlarmClock, aside: formatTime(until), pick: () => onPick(until) };
  });
  if (ticket.snoozed_until)
    choices.unshift({ label: 'Wake now', icon: AlarmClockOff, pick: () => onPick(null) });
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    const until = new Date(typed);
    if (!(until > now)) return setError('Choose a date and time in the future');
    onClose();
    onPick(until.toISOString());
  };
  return (
    <Picker
      title="Snooze"
      description="It leaves the queues until then, or until the customer replies."
      placeholder="Snooze until"
      choices={choices}
      onClose={onClose}
    >
      <form noValidate onSubmit={submit} className="border-t pt-4">
        <Field label="Or choose a time" error={error}>
          <div className="flex gap-2">
            <Input type="datetime-local" value={typed} onChange={({ target }) => setTyped(target.value)} />
            <Button type="submit">Snooze</Button>
          </div>
        </Field>
      </form>
    </Picker>
  );
}

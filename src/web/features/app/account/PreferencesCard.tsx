import type { ReactNode } from 'react';
import type { Account } from '#contracts/app/account/routes.ts';
import type { User } from '#contracts/identity/auth/routes.ts';
import { api } from '#web/lib/api.ts';
import { apiQuery, optimistically } from '#web/lib/queries.ts';
import { updateUser, useUser } from '#web/lib/session.ts';
import { Card } from '#web/ui/Card.tsx';
import { Field, Select } from '#web/ui/Field.tsx';
import { Switch } from '#web/ui/Switch.tsx';
import { toast, toastError } from '#web/ui/toast.ts';

const FORMATS: Record<User['dateFormat'], string> = {
  'dd/mm/yyyy': 'day first',
  'mm/dd/yyyy': 'month first',
};

const saved = (): void => toast('Preferences saved', { durationMs: 3000 });
const failed = (error: unknown): void =>
  toastError(error, ['Failed to save preferences', 'Network error saving preferences']);

function setDateFormat(user: User, dateFormat: User['dateFormat']): void {
  updateUser({ ...user, dateFormat });
  api('PUT /preferences', { body: { dateFormat } }).then(saved, (error: unknown) => {
    updateUser(user);
    failed(error);
  });
}

function setIms(imNotifications: boolean): void {
  optimistically(
    apiQuery('GET /account'),
    ({ account }) => ({ account: { ...account, imNotifications } }),
    () => api('PUT /account', { body: { imNotifications } }),
  ).then(saved, failed);
}

export function PreferencesCard({ account }: { account: Account }): ReactNode {
  const user = useUser();
  return (
    <Card title="Preferences">
      <Field label="Date format" className="max-w-xs">
        <Select
          value={user?.dateFormat}
          onChange={(event) => user && setDateFormat(user, event.target.value as User['dateFormat'])}
        >
          {Object.entries(FORMATS).map(([format, words]) => (
            <option key={format} value={format}>
              {format} ({words})
            </option>
          ))}
        </Select>
      </Field>
      <Switch
        label="Ticket alerts in-world"
        description="An instant message for each new ticket and customer reply, from brands that send IMs. The bell shows them either way."
        checked={account.imNotifications}
        onChange={setIms}
      />
    </Card>
  );
}

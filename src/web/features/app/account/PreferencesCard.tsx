import type { ReactNode } from 'react';
import type { Account } from '#contracts/app/account/routes.ts';
import type { User } from '#contracts/identity/auth/routes.ts';
import { DIGEST_HOURS } from '#contracts/support/notifications/digest.ts';
import { BrowserAlertsSwitch } from '#web/features/support/notifications/BrowserAlertsSwitch.tsx';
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

function setIms(
  body: Partial<Pick<Account, 'imNotifications'>> & { imDigestHours?: (typeof DIGEST_HOURS)[number] | null },
): void {
  optimistically(
    apiQuery('GET /account'),
    ({ account }) => ({ account: { ...account, ...body } }),
    () => api('PUT /account', { body }),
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
        description="Instant messages about new tickets and customer replies, from brands that send IMs. The bell shows them either way."
        checked={account.imNotifications}
        onChange={(imNotifications) => setIms({ imNotifications })}
      />
      {account.imNotifications && (
        <Field
          label="Send them"
          hint="A digest leaves out what you have read meanwhile."
          className="max-w-xs"
        >
          <Select
            value={account.imDigestHours ?? ''}
            onChange={({ target }) =>
              setIms({ imDigestHours: DIGEST_HOURS.find((hours) => String(hours) === target.value) ?? null })
            }
          >
            <option value="">One by one, at once</option>
            {DIGEST_HOURS.map((hours) => (
              <option key={hours} value={hours}>
                As a digest, every {hours === 1 ? 'hour' : `${hours} hours`}
              </option>
            ))}
          </Select>
        </Field>
      )}
      {user && <BrowserAlertsSwitch userId={user.id} />}
    </Card>
  );
}

import type { ReactNode } from 'react';
import { SETTING_RANGES, type SettingRange } from '#contracts/brands/settings/ranges.ts';
import { api } from '#web/lib/api.ts';
import { act } from '#web/ui/act.ts';
import { Card } from '#web/ui/Card.tsx';
import { Switch } from '#web/ui/Switch.tsx';
import { useBrand } from '../brand/api.ts';
import { NumberForm } from './NumberForm.tsx';
import { failureToSave } from './use-setting-form.ts';

export function ReplyEditWindowCard(): ReactNode {
  const brand = useBrand();
  return (
    <Card
      title="Reply Edit Window"
      description="Representatives can edit a reply for this long, unless the customer answers first. Owners and managers can always edit their own."
    >
      <NumberForm
        label="Minutes"
        what="reply edit window setting"
        range={SETTING_RANGES.reply_edit_window_minutes}
        value={brand.reply_edit_window_minutes}
        save={(reply_edit_window_minutes) =>
          api('PUT /brands/:brandId/reply-edit-window', {
            params: { brandId: brand.id },
            body: { reply_edit_window_minutes },
          })
        }
      />
    </Card>
  );
}

interface TimerProps {
  title: string;
  label: string;
  description: string;
  range: SettingRange;
  days: number | null;
  save: (days: number | null) => Promise<{ message: string }>;
}

function TimerCard({ title, label, description, range, days, save }: TimerProps): ReactNode {
  const what = `${title.toLowerCase()} setting`;
  const toggle = (on: boolean): void =>
    void act({
      call: () => save(on ? range.standard : null),
      refreshes: 'brand',
      failure: failureToSave(what),
    });
  return (
    <Card title={title}>
      <Switch label={label} description={description} checked={days !== null} onChange={toggle} />
      {days !== null && (
        <NumberForm label="After this many days" what={what} range={range} value={days} save={save} />
      )}
    </Card>
  );
}

export function AutoCloseCard(): ReactNode {
  const brand = useBrand();
  return (
    <TimerCard
      title="Auto-Close"
      label="Close resolved tickets"
      description="Once they stay quiet. Before that, a customer's reply reopens them."
      range={SETTING_RANGES.auto_close_days}
      days={brand.auto_close_days}
      save={(auto_close_days) =>
        api('PATCH /brands/:brandId/auto-close', { params: { brandId: brand.id }, body: { auto_close_days } })
      }
    />
  );
}

export function AutoArchiveCard(): ReactNode {
  const brand = useBrand();
  return (
    <TimerCard
      title="Auto-Archive"
      label="Archive closed tickets"
      description="They leave the main list, and managers can still read them."
      range={SETTING_RANGES.auto_archive_days}
      days={brand.auto_archive_days}
      save={(auto_archive_days) =>
        api('PATCH /brands/:brandId/auto-archive', {
          params: { brandId: brand.id },
          body: { auto_archive_days },
        })
      }
    />
  );
}

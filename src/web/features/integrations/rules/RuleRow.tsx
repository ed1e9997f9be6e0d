import { Link } from '@tanstack/react-router';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Rule } from '#contracts/integrations/rules/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { act } from '#web/ui/act.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { IconButton } from '#web/ui/Button.tsx';
import type { Question } from '#web/ui/confirm.ts';
import { Switch } from '#web/ui/Switch.tsx';
import { Time } from '#web/ui/Time.tsx';
import { useNames } from './names.ts';
import { ruleInWords } from './sentence.ts';

export function RuleRow({ rule, onEdit }: { rule: Rule; onEdit: () => void }): ReactNode {
  const brandId = useBrand().id;
  const names = useNames(brandId);
  const params = { brandId, ruleId: rule.id };
  const change = (call: () => Promise<{ message: string }>, question?: Question): Promise<void> =>
    act({ question, call, refreshes: 'rules', failure: 'Failed to change the rule.' });
  const remove = (): Promise<void> =>
    change(() => api('DELETE /brands/:brandId/rules/:ruleId', { params }), {
      title: 'Delete rule',
      message: `Delete “${rule.name}”? What it has done stays.`,
      action: 'Delete',
      danger: true,
    });
  return (
    <li className="flex flex-col gap-1.5 px-4 py-3">
      <div className="flex items-center gap-1">
        <div className="me-2 min-w-0 flex-1 wrap-anywhere">
          <Switch
            label={rule.name}
            status={rule.enabled ? 'On' : 'Off'}
            checked={rule.enabled}
            onChange={(enabled) =>
              change(() => api('PATCH /brands/:brandId/rules/:ruleId', { params, body: { enabled } }))
            }
          />
        </div>
        <IconButton icon={Pencil} label={`Edit ${rule.name}`} onClick={onEdit} />
        <IconButton icon={Trash2} label={`Delete ${rule.name}`} className="-me-2" onClick={remove} />
      </div>
      <p className="max-w-2xl wrap-anywhere text-muted">{ruleInWords(rule, names)}</p>
      {rule.failures.length > 0 && (
        <Banner
          tone="warning"
          title="This rule could not act"
          className="mt-1"
          onDismiss={() => change(() => api('DELETE /brands/:brandId/rules/:ruleId/failures', { params }))}
        >
          <ul>
            {rule.failures.map(({ ticket_id: ticketId, reason, failed_at }) => (
              <li key={ticketId} className="mt-1">
                <Link
                  to="/dashboard/brands/$brandId/tickets/$ticketId"
                  params={{ brandId, ticketId }}
                  className="font-medium underline"
                >
                  Ticket #{ticketId}
                </Link>
                : {reason}{' '}
                <Time value={failed_at} as="recent" className="text-xs whitespace-nowrap text-muted" />
              </li>
            ))}
          </ul>
        </Banner>
      )}
    </li>
  );
}

import type { ReactNode } from 'react';
import { LANGUAGE_LABELS } from '#contracts/platform/language-names.ts';
import { LANGUAGES } from '#contracts/platform/languages.ts';
import {
  PRIORITIES,
  PRIORITY_LABELS,
  STATUS_LABELS,
  type Status,
} from '#contracts/support/tickets/status.ts';
import { useMembers } from '#web/features/brands/brand/members.ts';

export function StatusOptions({ statuses }: { statuses: readonly Status[] }): ReactNode {
  return statuses.map((status) => (
    <option key={status} value={status}>
      {STATUS_LABELS[status]}
    </option>
  ));
}

export function PriorityOptions(): ReactNode {
  return PRIORITIES.map((priority) => (
    <option key={priority} value={priority}>
      {PRIORITY_LABELS[priority]}
    </option>
  ));
}

export function AssigneeOptions({ brandId }: { brandId: number }): ReactNode {
  return useMembers(brandId).map(({ user_id, display_name }) => (
    <option key={user_id} value={user_id}>
      {display_name}
    </option>
  ));
}

export function LanguageOptions(): ReactNode {
  return LANGUAGES.map((language) => (
    <option key={language} value={language}>
      {LANGUAGE_LABELS[language]}
    </option>
  ));
}

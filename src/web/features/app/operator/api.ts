import { useNavigate, useSearch } from '@tanstack/react-router';
import { refresh } from '#web/lib/queries.ts';
import { toast } from '#web/ui/toast.ts';

/** Waits for one of the operator's acts, says what was done, and reloads the console. */
export async function perform(act: Promise<{ message: string }>): Promise<void> {
  const { message } = await act;
  await refresh('operator');
  toast(message);
}

/** The page number of the console's open list, kept in the address. */
export function usePage(): { page: number; onChange: (page: number) => void } {
  const navigate = useNavigate();
  const search = useSearch({ strict: false });
  return {
    page: Math.max(1, Math.floor(Number(search.page)) || 1),
    onChange: (page) => void navigate({ to: '/operator', search: { ...search, page: String(page) } }),
  };
}

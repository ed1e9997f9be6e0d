import { useNavigate, useSearch } from '@tanstack/react-router';

/** The page number of the console's open list, kept in the address. */
export function usePage(): { page: number; onChange: (page: number) => void } {
  const navigate = useNavigate();
  const search = useSearch({ strict: false });
  return {
    page: Math.max(1, Math.floor(Number(search.page)) || 1),
    onChange: (page) => void navigate({ to: '/operator', search: { ...search, page: String(page) } }),
  };
}

import type { ReactNode } from 'react';

const YEAR = new Date().getFullYear();

export function Footer(): ReactNode {
  return (
    <footer className="mt-auto px-4 pt-10 pb-6 text-center text-xs text-muted">
      © {YEAR} Rezdesk. Not affiliated with or endorsed by Linden Lab. Second Life is a trademark of Linden
      Research, Inc.
    </footer>
  );
}

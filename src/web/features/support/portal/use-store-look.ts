import { useLayoutEffect } from 'react';
import type { PortalBrand } from '#contracts/support/portal/routes.ts';
import { storeTheme } from '#web/lib/theme.ts';

/** Gives the whole page, dialogs included, a store's colours and theme. */
export function useStoreLook(look: PortalBrand['look'] | undefined): void {
  useLayoutEffect(() => {
    if (!look) return undefined;
    if (storeTheme.get() !== look.theme) storeTheme.set(look.theme);
    const { style } = document.documentElement;
    style.setProperty('--store-colour', look.accent);
    for (const [theme, shades] of Object.entries(look.palette ?? {}))
      for (const [name, colour] of Object.entries(shades))
        style.setProperty(`--store-${theme}-${name}`, colour);
    return () => {
      for (const name of Array.from(style)) if (name.startsWith('--store-')) style.removeProperty(name);
    };
  }, [look]);
}

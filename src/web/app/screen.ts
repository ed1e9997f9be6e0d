import { createRootRoute, lazyRouteComponent, type RouteComponent } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { Prefetch, Search } from '#web/lib/screens.ts';
import { Root } from './Root.tsx';

export const rootRoute = createRootRoute({
  component: Root,
  validateSearch: (search: Record<string, unknown>) => search as Search,
});

type Module = { default: () => ReactNode; prefetch?: Prefetch };
type Loader = (context: { params: object; location: { search: object; pathname: string } }) => Promise<void>;

/** The route options that load a screen's code on demand, and start its requests. */
export function screen(load: () => Promise<Module>): { component: RouteComponent; loader: Loader } {
  // Importing a module again takes a turn of the event loop, in which the browser does other work first.
  let module: Module | undefined;
  return {
    component: lazyRouteComponent(load),
    loader: async ({ params, location }) => {
      await (module ??= await load()).prefetch?.({
        params,
        search: location.search,
        path: location.pathname,
      } as Parameters<Prefetch>[0]);
    },
  };
}

interface NumberParam<Name extends string> {
  parse: (params: Record<Name, string>) => Record<Name, number>;
  stringify: (params: Record<Name, number>) => Record<Name, string>;
}

export function numberParam<Name extends string>(name: Name): NumberParam<Name> {
  return {
    parse: (params) => ({ [name]: Number(params[name]) || 0 }) as Record<Name, number>,
    stringify: (params) => ({ [name]: String(params[name]) }) as Record<Name, string>,
  };
}

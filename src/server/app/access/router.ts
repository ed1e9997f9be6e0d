import type { FastifyInstance } from 'fastify';
import { contracts, type Routes } from '#contracts/index.ts';
import type { Scope } from '#contracts/platform/route.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { createRouter, type RouterFor } from '#server/platform/http/router.ts';
import { guards } from './guards.ts';

type Callers = { [S in Scope]: Awaited<ReturnType<(typeof guards)[S]>> };

export type Router = RouterFor<Routes, Callers>;

export function guardedRouter(app: FastifyInstance, desk: Desk): Router {
  return createRouter<Routes, Callers>(app, desk, contracts, guards);
}

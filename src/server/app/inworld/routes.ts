import type { FastifyReply, FastifyRequest } from 'fastify';
import { pairKiosk } from '#server/brands/kiosks/pair-kiosk.ts';
import { dispatch } from '#server/grid/devices/dispatch.ts';
import { pairDevice } from '#server/grid/devices/pairing.ts';
import { encodeLines, type Line } from '#server/grid/protocol/lines.ts';
import type { Router } from '#server/platform/http/router.ts';
import { Refusal } from '#server/platform/refusal.ts';
import { sendHudLink } from '#server/support/customer-hud/send-link.ts';
import { DEVICE_HANDLERS } from './actions.ts';

/** Scripts cannot read JSON safely, so they get their refusals as lines too. */
async function answerInLines(reply: FastifyReply, work: Promise<Line[]>): Promise<string> {
  const lines = await work.catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    void reply.code(error.status);
    return [['refused', error.code, error.message]];
  });
  void reply.type('text/plain; charset=utf-8');
  return encodeLines(lines);
}

const shardOf = ({ headers }: FastifyRequest): string | undefined =>
  headers['x-secondlife-shard']?.toString();

export function inworldRoutes(route: Router): void {
  route('POST /inworld/pair', ({ desk, body, reply }) =>
    answerInLines(reply, pairDevice(desk, body, pairKiosk)),
  );

  route('POST /inworld/hud-link', ({ desk, body, request, reply }) =>
    answerInLines(reply, sendHudLink(desk, body, shardOf(request))),
  );

  route('POST /inworld/:action', ({ desk, caller, params, body, request, reply }) => {
    const reportedOwner = request.headers['x-secondlife-owner-key']?.toString();
    const reportedObject = request.headers['x-secondlife-object-key']?.toString();
    const shard = shardOf(request);
    return answerInLines(
      reply,
      dispatch(desk, DEVICE_HANDLERS, {
        claim: caller,
        action: params.action,
        body,
        reportedOwner,
        reportedObject,
        shard,
      }),
    );
  });
}

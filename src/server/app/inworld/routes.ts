import type { FastifyReply } from 'fastify';
import { dispatch } from '#server/grid/devices/dispatch.ts';
import { pairDevice } from '#server/grid/devices/pairing.ts';
import { handOutScript } from '#server/grid/devices/scripts.ts';
import { encodeLines, type Line } from '#server/grid/protocol/lines.ts';
import { Refusal } from '#server/platform/http/errors.ts';
import { sendHudLink } from '#server/support/customer-hud/send-link.ts';
import type { Router } from '../access/router.ts';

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

export function inworldRoutes(route: Router): void {
  route('POST /inworld/pair', ({ desk, body, reply }) => answerInLines(reply, pairDevice(desk, body)));

  route('POST /inworld/hud-link', ({ desk, body, reply }) => answerInLines(reply, sendHudLink(desk, body)));

  route('POST /inworld/:action', ({ desk, caller, params, body, request, reply }) => {
    const reportedOwner = request.headers['x-secondlife-owner-key']?.toString();
    const shard = request.headers['x-secondlife-shard']?.toString();
    return answerInLines(
      reply,
      dispatch(desk, { claim: caller, action: params.action, body, reportedOwner, shard }),
    );
  });

  route('GET /brands/:brandId/kiosk-script', ({ desk, caller: { brand } }) =>
    handOutScript(desk, { kind: 'kiosk', code: brand.hud_secret, brandId: brand.id }),
  );

  route('GET /brands/:brandId/customer-hud-script', ({ desk, params: { brandId } }) =>
    handOutScript(desk, { kind: 'customer-hud', code: '', brandId }),
  );
}

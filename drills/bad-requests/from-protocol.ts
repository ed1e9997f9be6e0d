import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { DEVICE_KINDS, type DeviceKind } from '#contracts/grid/devices/kinds.ts';
import { DEVICE_HANDLERS } from '#server/app/inworld/actions.ts';
import { encodeLines, type Line } from '#server/grid/protocol/lines.ts';
import { PLACE, type Device } from '../support/device.ts';
import { breakBytes, spoilHeaders, type BadRequest, type Source } from './from-contracts.ts';
import { asText, inAscii, ODD_TEXTS, oddValue } from './odd-values.ts';

export interface Objects {
  devices: Record<DeviceKind, Device>;
  hudSecret: string;
}

/** A sound request for each action, as docs/developer/protocol.md has them. */
function soundLines({ dice, known }: Source, { devices, hudSecret }: Objects): Record<string, Line[]> {
  const [avatar, job, card] = [
    dice.pick(known.uuids),
    1 + dice.below(500),
    dice.pick(['sample new_reply', 'Sample']),
  ];
  const asset = known.uuids[0] ?? '';
  return {
    pair: [['pair', 1, dice.pick(DEVICE_KINDS), hudSecret, avatar, randomUUID(), known.brandId]],
    'hud-link': [['link', 1, known.brandId, avatar]],
    'relay poll': [
      ['want', 2, 0],
      ['holding', job],
      ['package', 1],
      ['sent', job],
      ['found', job, avatar, 'Sample Name'],
      ['missing', job],
    ],
    'delivery-box report': [
      ['box', randomUUID(), 1, 0],
      ['from', 0],
      ['item', 'Sample Dress', 1],
      ['gave', randomUUID()],
      ['lacks', randomUUID()],
      ['online', randomUUID()],
      ['found', randomUUID(), avatar],
    ],
    'kiosk report': [
      ['gave', job],
      ['card', card, asset, 1],
    ],
    'kiosk notecard': [
      ['piece', card, asset, dice.below(3), dice.pick(['more', 'end', 'failed']), 'Sample', '[MESSAGE]'],
    ],
    'kiosk touch': [['touch', dice.percent(50) ? avatar : randomUUID(), 'Sample Name']],
    'terminal report': [
      ['book', 0, dice.below(3)],
      ['paid', randomUUID(), avatar, 10, devices.terminal.owner],
      ['touch', avatar],
    ],
    'payment-hud report': [],
    'store_avatar report': [
      ['self', 'Sample Support', 1, ''],
      [dice.pick(['sent', 'unsure', 'failed', 'holding']), job],
      [
        'heard',
        randomUUID(),
        1_700_000_000,
        dice.pick(['im', 'notecard', 'unreadable', 'picture']),
        avatar,
        'Sample Name',
        'Sample',
        'Sample text',
      ],
    ],
    'store_avatar wait': [['hold', 0]],
    'refund-box report': [
      ['box', randomUUID(), 'ready', 100, 1000, 1000, 0],
      ['book', 0, 0, 1],
      [
        'refund',
        randomUUID(),
        '1.00000000.00000000000000000000',
        avatar,
        10,
        1_700_000_000,
        'paid',
        randomUUID(),
      ],
    ],
  };
}

const LABELS = [
  'pair',
  'hud-link',
  ...DEVICE_KINDS.flatMap((kind) =>
    Object.keys(DEVICE_HANDLERS.actions[kind]).map((action) => `${kind} ${action}`),
  ),
];

function spoilLine({ dice }: Source, line: Line): Line[] {
  const at = dice.below(line.length);
  if (dice.percent(10)) return Array<Line>(dice.pick([0, 2, 9, 201])).fill(line);
  if (dice.percent(15)) return [dice.percent(50) ? line.toSpliced(at, 1) : [...line, dice.pick(ODD_TEXTS)]];
  return [line.with(at, asText(oddValue(dice, line[at])))];
}

/** An object's request with something wrong in it. Most are signed as they are, so the desk reads on. */
export function badReport(source: Source, objects: Objects): BadRequest {
  const { dice } = source;
  const label = dice.pick(LABELS);
  const sound = soundLines(source, objects)[label];
  assert(sound, `Add a sound request for the action "${label}"`);
  const wrong = dice.pick([
    'line',
    'line',
    'line',
    'line',
    'line',
    'line',
    'bytes',
    'envelope',
    'headers',
    'action',
  ]);
  const lines = [PLACE, ...sound];
  const at = dice.below(lines.length);
  let body: Buffer = Buffer.from(
    encodeLines(
      lines.flatMap((line, index) => (wrong === 'line' && index === at ? spoilLine(source, line) : [line])),
    ),
  );
  if (wrong === 'bytes') body = breakBytes(dice, body);

  const [kind, named = kind] = label.split(' ');
  const action =
    wrong === 'action' ? inAscii(dice, dice.pick([...ODD_TEXTS, 'poll', 'touch', 'report'])) : (named ?? '');
  const spoilEnvelope = (fields: Line): Line =>
    wrong === 'envelope' ? fields.with(dice.below(fields.length), inAscii(dice, oddValue(dice, 1))) : fields;
  const device = DEVICE_KINDS.find((each) => each === kind);
  const headers = {
    'content-type': 'text/plain',
    ...(device && objects.devices[device].headersFor(action, body, spoilEnvelope)),
  };
  if (wrong === 'headers') spoilHeaders(dice, headers);
  return { label, method: 'POST', path: `/api/inworld/${action}`, headers, body };
}

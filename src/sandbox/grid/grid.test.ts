import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '#contracts/platform/time.ts';
import { NULL_KEY } from '../lsl/values.ts';
import { createBench } from '../testing/bench.ts';
import type { HttpCall } from './grid.ts';
import { OPENSIMULATOR, SECOND_LIFE } from './platforms.ts';

const times = (count: number, statement: string) => `integer i; for (i = 0; i < ${count}; ++i) ${statement}`;

describe('HTTP', () => {
  const request = (options = '', body = '""') => `llHTTPRequest("http://desk.test/", [${options}], ${body})`;
  const sayKey = `llOwnerSay(${request()});`;
  const onResponse = (said: string) => ({
    handlers: `http_response(key id, integer status, list meta, string body) { llOwnerSay((string)(${said})); }`,
  });

  test.each([
    [SECOND_LIFE, 25],
    [OPENSIMULATOR, 3],
  ])('is throttled by object until it has been quiet', async (platform, burst) => {
    const bench = createBench({ platform });
    bench.start(`${times(burst + 1, sayKey)} llSleep(21); ${sayKey}`);
    await bench.runFor(22 * SECOND);
    expect(bench.said().map((key) => key !== NULL_KEY)).toEqual([...Array(burst).fill(true), false, true]);
  });

  test('blocks a script for a minute after five server errors', async () => {
    const bench = createBench({ network: () => Promise.reject(new Error('refused')) });
    bench.start(`${times(6, `{ ${sayKey} llSleep(1); }`)} llSleep(60); ${sayKey}`);
    await bench.runFor(2 * MINUTE);
    expect(bench.said().map((key) => key === NULL_KEY)).toEqual([
      false,
      false,
      false,
      false,
      false,
      true,
      false,
    ]);
  });

  test.each([
    ['', '1024'],
    ['HTTP_BODY_MAXLENGTH, 3001', '1500'],
  ])('cuts the body in bytes with [%s]', async (options, length) => {
    const bench = createBench();
    bench.start(`${request(options, `"${'ö'.repeat(2000)}"`)};`, onResponse('llStringLength(body)'));
    await bench.runFor(SECOND);
    expect(bench.said()).toEqual([length]);
  });

  test.each([
    ['499', () => new Promise<never>(() => {})],
    ['415', async () => ({ status: 200, type: 'image/png', body: '' })],
  ])('gives status %s when there is no readable answer', async (status, network) => {
    const bench = createBench({ network });
    bench.start(`${request()};`, onResponse('status'));
    await bench.runFor(61 * SECOND);
    expect(bench.said()).toEqual([status]);
  });

  test("carries the platform's headers, and answers every script in the prim", async () => {
    const calls: HttpCall[] = [];
    const bench = createBench({ network: async (call) => ({ status: 200, body: String(calls.push(call)) }) });
    bench.start('', { ...onResponse('llGetScriptName()'), name: 'Bystander' });
    bench.start(`${request()};`, onResponse('llGetScriptName()'));
    await bench.runFor(SECOND);
    expect(bench.said()).toEqual(['Bystander', 'Script']);
    expect(calls[0]!.headers).toMatchObject({
      'x-secondlife-shard': 'Production',
      'x-secondlife-owner-key': bench.owner.uuid,
      'x-secondlife-object-key': bench.prim.key,
    });
  });

  test('loses an answer in a region restart, which the script lives through', async () => {
    const bench = createBench();
    const handlers = `${onResponse('status').handlers} changed(integer c) { llOwnerSay((string)[kept, ":", c]); }`;
    bench.start(`kept = 7; ${request()};`, { handlers, globals: 'integer kept;' });
    bench.grid.restartRegion(bench.prim.region, 10 * SECOND);
    await bench.runFor(2 * MINUTE);
    expect(bench.said()).toEqual(['7:1024']);
  });
});

describe('instant messages', () => {
  test('are cut at 1,023 bytes and cost two seconds each', () => {
    const bench = createBench();
    bench.start(times(2, `llInstantMessage(llGetOwner(), "${'届'.repeat(400)}");`));
    bench.clock.advance(1999);
    expect(bench.said()).toEqual(['届'.repeat(341)]);
    bench.clock.advance(1);
    expect(bench.said()).toHaveLength(2);
  });

  test('are dropped beyond 2,500 in half an hour', () => {
    const bench = createBench();
    for (const name of 'ABC') bench.start(times(850, 'llInstantMessage(llGetOwner(), "hi");'), { name });
    bench.clock.advance(30 * MINUTE);
    expect([bench.said().length, bench.faults.length]).toEqual([2500, 50]);
  });
});

test('a sleeping script keeps 64 events, and one of its timer', () => {
  const bench = createBench();
  const handlers = `timer() { llSetTimerEvent(0); llOwnerSay("timer"); }
    link_message(integer l, integer n, string s, key k) { llOwnerSay((string)n); }`;
  bench.start(`llSetTimerEvent(1); llSleep(5.5); ${times(99, 'llMessageLinked(LINK_THIS, i, "", "");')}`, {
    handlers,
  });
  bench.clock.advance(10 * SECOND);
  expect(bench.said()).toEqual(['timer', ...Array.from({ length: 63 }, (_, index) => String(index))]);
});

test('a reset clears globals and keeps linkset data', () => {
  const bench = createBench();
  const entry = `llOwnerSay((string)(++runs) + llLinksetDataRead("n"));
    if (llLinksetDataWrite("n", "kept") == 0) llResetScript();`;
  bench.start(entry, { globals: 'integer runs;' });
  expect(bench.said()).toEqual(['1', '1kept']);
});

test('linkset data holds 128 KB', () => {
  const bench = createBench();
  bench.start(
    `string s = "x"; ${times(16, 's += s;')} llOwnerSay((string)[llLinksetDataWrite("a", s), llLinksetDataWrite("b", s)]);`,
  );
  expect(bench.said()).toEqual(['01']);
});

test.each([
  [SECOND_LIFE, 'ffCDntkagRO5mIEtd2tYzM2Bg8I= a%2Db'],
  [OPENSIMULATOR, '7df0839ed91a8113b998812d776b58cccd8183c2 a-b'],
])('each platform encodes in its own way', (platform, expected) => {
  const bench = createBench({ platform });
  bench.start('llOwnerSay(llHMAC("secret key", "Hello, Avatar!", "sha1") + " " + llEscapeURL("a-b"));');
  expect(bench.said()).toEqual([expected]);
});

test('a former name resolves, an unknown one gives NULL_KEY, and a bad key gets no answer', () => {
  const bench = createBench();
  bench.grid.rename(bench.owner, 'Renamed');
  const entry = `llRequestUserKey("sample.OWNER"); llRequestUserKey("nobody");
    llRequestAgentData(llGenerateKey(), DATA_NAME); llRequestAgentData(llGetOwner(), DATA_NAME);`;
  bench.start(entry, { handlers: 'dataserver(key query, string data) { llOwnerSay(data); }' });
  bench.clock.advance(MINUTE);
  expect(bench.said()).toEqual([bench.owner.uuid, NULL_KEY, 'Renamed Resident']);
});

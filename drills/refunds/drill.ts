import assert from 'node:assert/strict';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Grid } from '#sandbox/grid/grid.ts';
import { api } from '../support/api.ts';
import { assemble, logIn, populate, type Cast } from '../support/cast.ts';
import { DeskProcess } from '../support/desk-process.ts';
import { until, type Stage } from '../support/stage.ts';
import { SHARD, unkindGrid } from './boxes.ts';
import { listRefunds, makeClaims, workThrough, type Claim } from './store.ts';

interface Box {
  owner: string;
  max_refund_l: number;
  max_daily_l: number;
}

async function verify(base: string, cast: Cast, grid: Grid, claims: Claim[], boxes: Box[]): Promise<string> {
  const { payments } = grid.bank;
  const refunds = await listRefunds(base, cast);
  let accounted = 0;
  for (const { payer, amount_l, purchase_id } of claims) {
    const made = payments.filter(({ to, amount }) => to === payer && amount === amount_l);
    const own = refunds.filter((refund) => refund.purchase_id === purchase_id);
    const [outcome, ...more] = own.filter(({ status }) => status === 'paid' || status === 'unknown');
    const about = `purchase ${purchase_id}: ${JSON.stringify({ made, own })}`;
    assert(made.length <= 1, `Paid twice, ${about}`);
    assert(outcome && more.length === 0, `Not one outcome, ${about}`);
    if (outcome.status === 'paid')
      assert(made[0] && made[0].id === outcome.transaction_id, `Not as the grid has it, ${about}`);
    accounted += made.length;
  }
  assert.equal(accounted, payments.length, 'A payment matches no claim, so it may pass a price');
  const spent = boxes.map(({ owner, max_refund_l, max_daily_l }) => {
    const amounts = payments.filter(({ from }) => from === owner).map(({ amount }) => amount);
    const total = amounts.reduce((sum, amount) => sum + amount, 0);
    assert(
      amounts.length > 0 && Math.max(...amounts) <= max_refund_l && total <= max_daily_l,
      'A box was idle, or passed a ceiling',
    );
    return `${amounts.length} for L$${total} of L$${max_daily_l}`;
  });
  const unknown = await listRefunds(base, cast, 'unknown');
  assert.equal(unknown.length, refunds.filter(({ status }) => status === 'unknown').length);
  const paid = refunds.filter(({ status }) => status === 'paid').length;
  return `The grid made ${payments.length} payments (${spent.join('; ')}), none twice. The desk shows ${paid} as paid, and ${unknown.length} as unknown, of which ${payments.length - paid} were paid.`;
}

/** Pays refunds by two boxes that run the real script, through everything that could make one be paid twice. */
export async function refunds(stage: Stage): Promise<void> {
  const [total, waves] = stage.isShort ? [40, 4] : [1000, 10];
  const settings = { PAYMENT_SHARD: SHARD };
  let desk = await DeskProcess.create(stage, settings);
  await populate(desk);
  await desk.start();
  const { url } = desk;
  const cast = await assemble(url);
  const { grid, harm } = unkindGrid(stage);
  const claims = await makeClaims(url, cast, grid, total);

  // The first box reaches both of its ceilings.
  const boxes: Box[] = [
    { owner: grid.addAvatar('Sample First').uuid, max_refund_l: 30, max_daily_l: 5 * total },
    { owner: grid.addAvatar('Sample Second').uuid, max_refund_l: 50, max_daily_l: 30 * total },
  ];
  const params = { brandId: cast.brandId };
  for (const { owner, ...ceilings } of boxes) {
    const body = { kind: 'refund_box', ...ceilings } as const;
    const { name, script } = await api(url, 'POST /brands/:brandId/pairing-codes', {
      token: cast.token,
      params,
      body,
    });
    const object = grid.rez({ name, owner });
    object.saveScript(name, script);
    await until('the box has reported', () => object.hoverText === 'Rezdesk refunds');
  }
  const pause = (): void => grid.objects.forEach((object) => object.suspend());
  const resume = (): void => grid.objects.forEach((object) => object.rezAgain());

  let kills = 0;
  async function payOut(upTo: Claim[], { withKill = false } = {}): Promise<void> {
    const before = grid.bank.payments.length;
    const asked = await workThrough(url, cast, upTo);
    if (withKill) {
      await until('a box is paying', () => asked === 0 || grid.bank.payments.length > before);
      await sleep(stage.dice.below(200));
      await desk.stop('SIGKILL');
      kills++;
      await desk.start();
    }
    await until('every approved refund has an outcome', async () => {
      await sleep(500);
      const [{ boxes: heard }, listed] = [
        await api(url, 'GET /brands/:brandId/refund-settings', { token: cast.token, params }),
        await listRefunds(url, cast),
      ];
      return (
        heard.every((box) => box.is_caught_up) &&
        !listed.some(({ status }) => status === 'approved' || status === 'paying')
      );
    });
  }

  /** Backs up with some refunds approved and some only requested, pays those and more, and loses the desk. */
  async function loseDesk(from: number, to: number, keepsRecord: boolean): Promise<void> {
    const third = Math.floor((to - from) / 3);
    pause();
    await workThrough(url, cast, claims.slice(from, from + third));
    await workThrough(url, cast, claims.slice(from + third, from + 2 * third), { approves: false });
    const folder = await stage.folder();
    await desk.run('backup', join(folder, 'desk.tar'));
    resume();
    await payOut(claims.slice(0, to));
    await desk.stop('SIGKILL');
    kills++;
    pause();
    if (keepsRecord) await cp(join(desk.env.DATA_DIR, 'backups'), folder, { recursive: true });
    desk = await DeskProcess.create(stage, { ...settings, PORT: new URL(url).port });
    await desk.run('restore', join(folder, 'desk.tar'));
    await desk.start();
    cast.token = (await logIn(url, 'owner')).token;
    const again = await workThrough(url, cast, claims.slice(0, to));
    console.log(
      `Restored ${keepsRecord ? 'with' : 'without'} the record beside the backups. The owner approved ${again} refunds again.`,
    );
    resume();
    await payOut([]);
  }

  for (let wave = 0; wave < waves; wave++) {
    const [from, to] = [(wave * total) / waves, ((wave + 1) * total) / waves];
    if (wave === 1 || wave === waves - 1) await loseDesk(from, to, wave === 1);
    else await payOut(claims.slice(0, to), { withKill: !stage.isShort || wave === 0 });
  }
  while ((await workThrough(url, cast, claims)) > 0) await payOut([]);

  assert.deepEqual(harm.faults, []);
  console.log(
    `${total} refunds met ${harm.resets} resets, ${harm.lostAnswers} lost answers, ${harm.mishaps} payments that went wrong, ${kills} kills and 2 restores.`,
  );
  console.log(await verify(url, cast, grid, claims, boxes));
}

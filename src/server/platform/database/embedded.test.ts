import fs from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { openEmbedded } from './embedded.ts';
import type { Engine } from './engine.ts';
import { migrate } from './migrations.ts';
import { claimDatabase, readSetting, writeSetting } from './settings.ts';

describe('the embedded database on disk', () => {
  let folder: string;
  let engine: Engine;
  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'rezdesk-embedded-'));
    engine = await openEmbedded(folder);
    await migrate(engine.db);
  });
  afterAll(async () => {
    await engine.close();
    await rm(folder, { recursive: true });
  });

  test('syncs every commit to disk', async () => {
    const fsync = vi.spyOn(fs, 'fsyncSync');
    for (let i = 0; i < 20; i++) await writeSetting(engine.db, 'count', String(i));
    const syncs = fsync.mock.calls.length;
    fsync.mockRestore();
    expect(syncs).toBeGreaterThanOrEqual(20);
  });

  test('refuses a second opening', async () => {
    await expect(openEmbedded(folder)).rejects.toThrow(/Another Rezdesk is using/);
  });

  test('checkpoints and vacuums in its maintenance', async () => {
    const state = async () => {
      const { rows } = await engine.query(`select checkpoint_lsn::text as checkpoint, reltuples as rows
        from pg_control_checkpoint(), pg_class where relname = 'settings'`);
      return rows[0] as { checkpoint: string; rows: number };
    };
    await writeSetting(engine.db, 'count', 'once more');
    const before = await state();
    await engine.maintain!();
    expect((await state()).checkpoint).not.toBe(before.checkpoint);
    expect((await state()).rows).toBe(1);
  });

  test('is usable after a script that failed inside its own transaction', async () => {
    await expect(engine.query('begin; select 1/0; commit')).rejects.toThrow(/division by zero/);
    expect(await readSetting(engine.db, 'nothing')).toBeUndefined();
  });

  test('keeps its secret and its mode across a restart', async () => {
    const secret = await claimDatabase(engine.db, 'demo');
    await engine.close();
    engine = await openEmbedded(folder);
    expect(await claimDatabase(engine.db, 'demo')).toBe(secret);
    await expect(claimDatabase(engine.db, 'live')).rejects.toThrow(/belongs to a demo desk/);
  });
});

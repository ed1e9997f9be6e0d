import { expect, test } from 'vitest';
import { useDesk } from '#server/testing/desk.ts';
import { makeBrand, makeMember, makeUser } from '#server/testing/factories.ts';
import { openSocket } from '#server/testing/socket.ts';

const t = useDesk();

test.each([
  ['PUT', 'reply-edit-window', 'reply_edit_window_minutes', 1440, 30],
  ['PATCH', 'auto-archive', 'auto_archive_days', 365, null],
  ['PATCH', 'auto-close', 'auto_close_days', 365, null],
  ['PUT', 'profile', 'invitation_expiry_hours', 720, 168],
  ['PUT', 'profile', 'max_team_size', 50, 5],
])('%s %s keeps %s in its range', async (method, route, field, max, whenEmpty) => {
  const { owner, path } = await makeBrand(t);
  const save = (value: unknown) => owner.send(method, `${path}/${route}`, { [field]: value });
  for (const [value, stored] of [
    [1, 1],
    [String(max), max],
    [null, whenEmpty],
    [2, 2],
    ['', whenEmpty],
  ]) {
    await save(value);
    expect((await owner.get(path)).body.brand[field]).toBe(stored);
  }
  for (const value of [0, -1, max + 1, 1.5, 1e30, 'soon', true, []]) {
    expect((await t.expectRefusal(400, () => save(value))).error).toContain(`from 1 to ${max}`);
  }
});

test('new tickets can go to a member or the owner, and to nobody else', async () => {
  const brand = await makeBrand(t);
  const path = `${brand.path}/auto-assign`;
  const [agent, stranger] = [await makeMember(t, brand, 'representative'), await makeUser(t)];
  for (const auto_assign_to of [agent.id, null]) {
    await brand.owner.put(path, { auto_assign_to });
    expect((await brand.owner.get(path)).body).toEqual({ auto_assign_to });
  }
  await t.expectRefusal(400, () => brand.owner.put(path, { auto_assign_to: stranger.id }));
});

test("the in-world switches start on and change one by one, and the team's open pages hear of it", async () => {
  const brand = await makeBrand(t);
  const socket = await openSocket(t, (await makeMember(t, brand, 'manager')).token);
  const path = `${brand.path}/inworld-notifications/settings`;
  const saved = await brand.owner.put(path, { inworld_notecard_enabled: false });
  const switches = {
    inworld_notifications_enabled: true,
    inworld_im_enabled: true,
    inworld_notecard_enabled: false,
  };
  expect(saved.body).toEqual({
    ...switches,
    success: true,
    message: 'In-world notification settings saved successfully',
  });
  expect((await brand.owner.get(path)).body).toEqual(switches);
  expect(await socket.received()).toEqual([{ type: 'brand', brandId: brand.id }]);
});

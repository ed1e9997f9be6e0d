import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { scheduleAnnouncement } from '#server/app/announcements/schedule.ts';
import { lockBrand } from '#server/brands/brand/change-brand.ts';
import { createBrand } from '#server/brands/brand/create-brand.ts';
import { brands, members, type BrandRow } from '#server/brands/brand/schema.ts';
import { rememberAvatar, type Avatar } from '#server/grid/avatars/queries.ts';
import { createPairingCode } from '#server/grid/devices/pairing.ts';
import { hashNewPassword, setPassword } from '#server/identity/auth/passwords.ts';
import { users } from '#server/identity/auth/schema.ts';
import { ensureUser } from '#server/identity/auth/users.ts';
import { theRow } from '#server/platform/database/engine.ts';
import { transact, type Desk, type Tx } from '#server/platform/desk/desk.ts';
import { writeSiteContent } from '#server/platform/site/content.ts';
import { seedBoxes, type SampleBox } from './boxes.ts';
import { seedContent } from './content.ts';
import { seedCustomerCards } from './customer-cards.ts';
import { seedHoursAndRules } from './hours-and-rules.ts';
import { seedMoney } from './money.ts';
import { daysAgo } from './past.ts';
import { seedQueues } from './queues.ts';
import { seedSales } from './sales.ts';
import { SAMPLE_ANNOUNCEMENT, SAMPLE_SITE_CONTENT } from './site.ts';
import { SAMPLE_STAFF } from './staff.ts';
import { seedStore } from './store.ts';
import { seedTickets, type SampleTeam } from './tickets.ts';

const AGE_IN_DAYS = 110;

export interface SampleData {
  avatars: Avatar[];
  boxes: SampleBox[];
  storeAvatar: Avatar & { code: string };
  kiosks: { owner_uuid: string; brand_id: number; hud_secret: string }[];
}

async function seedTeam(tx: Tx): Promise<SampleTeam> {
  const team: Partial<SampleTeam> = {};
  for (const { name, role, password } of SAMPLE_STAFF) {
    const avatar = await rememberAvatar(tx, { uuid: randomUUID(), name });
    const user = await ensureUser(daysAgo(tx, AGE_IN_DAYS), avatar);
    await setPassword(tx, user, await hashNewPassword(password, 'password'));
    if (role === 'owner') await tx.db.update(users).set({ is_operator: true }).where(eq(users.id, user.id));
    team[role] = user;
  }
  return team as SampleTeam;
}

async function seedBusyBrand(tx: Tx, team: SampleTeam): Promise<BrandRow> {
  const id = await createBrand(daysAgo(tx, AGE_IN_DAYS), team.owner, {
    name: 'Fernhollow Atelier',
    description: 'Sample store: mesh clothing, shoes and accessories',
  });
  await tx.db
    .update(brands)
    .set({
      custom_message:
        'Missing a purchase? Find it below, and we will send it again. For anything else, tell us the item and the body you wear, and add a picture if you can.',
      social_links: {
        website: 'https://fernhollow.example.com',
        marketplace_url: 'https://marketplace.example.com/fernhollow',
      },
      max_team_size: 8,
      im_tickets_enabled: true,
    })
    .where(eq(brands.id, id));
  const joined_at = daysAgo(tx, AGE_IN_DAYS).clock.now();
  for (const role of ['co-owner', 'manager', 'representative'] as const) {
    await tx.db.insert(members).values({ brand_id: id, user_id: team[role].id, role, joined_at });
  }
  const brand = await lockBrand(tx, id);
  if (tx.config.billing) await seedMoney(tx, brand, team.owner, AGE_IN_DAYS);
  return brand;
}

/** Fills a new demo with a busy brand and an empty one, and says what must stand on the grid for them. */
export function seedSampleData(desk: Desk): Promise<SampleData> {
  return transact(desk, async (tx) => {
    const team = await seedTeam(tx);
    const brand = await seedBusyBrand(tx, team);
    await createBrand(tx, team.owner, {
      name: 'Lantern & Loom',
      description: 'Sample store: home decor, with no tickets yet',
    });
    await seedContent(tx, brand);
    await writeSiteContent(tx, SAMPLE_SITE_CONTENT);
    await scheduleAnnouncement(daysAgo(tx, 20), SAMPLE_ANNOUNCEMENT);
    const customers = await seedTickets(tx, brand, team);
    await seedQueues(tx, brand, team);
    await seedCustomerCards(tx, brand, team);
    const visitor = { uuid: randomUUID(), name: 'Visitor Sample' };
    await seedSales(tx, { brand, user: team.owner, role: 'owner' }, visitor, theRow(customers.slice(-1)));
    await seedStore(tx, brand, team);
    await seedHoursAndRules(tx, brand.id, team);

    const staff = Object.values(team).map((user) => ({ uuid: user.avatar_uuid, name: user.avatar_name }));
    return {
      avatars: [visitor, ...staff, ...customers],
      boxes: await seedBoxes(tx, { brand, user: team.owner, role: 'owner' }),
      storeAvatar: {
        uuid: randomUUID(),
        name: 'Fernhollow Support',
        code: await createPairingCode(tx, 'store_avatar', undefined, {
          brand_id: brand.id,
          issued_to: team.owner.avatar_uuid,
        }),
      },
      kiosks: [{ owner_uuid: team.owner.avatar_uuid, brand_id: brand.id, hud_secret: brand.hud_secret }],
    };
  });
}

import { expect, test } from '@playwright/test';
import { createDemoProcess, createDeskProcess } from './support/demo.ts';
import { createWorld } from './support/world.ts';

test('a reply written while the relay is down is sent when it returns, also after the server is killed', async () => {
  const demo = await createDemoProcess();
  try {
    await demo.start();
    const world = createWorld(demo.url);
    const brand = await world.brand();
    const customer = await world.customer(brand);
    const { id } = await customer.fileTicket('Is anyone there?');
    const replyWithRelayDown = async (message: string) => {
      await world.call('POST', '/sandbox/relay', { running: false });
      await brand.owner.call('POST', `${brand.api}/tickets/${id}/replies`, { message });
      await world.call('POST', '/sandbox/clock', { advance_seconds: 600 });
      expect(JSON.stringify(await world.inbox(customer))).not.toContain(message);
    };

    await replyWithRelayDown('The first answer');
    await world.messageAfter(customer, /The first answer/, () =>
      world.call('POST', '/sandbox/relay', { running: true }),
    );

    await replyWithRelayDown('The second answer');
    await world.messageAfter(customer, /The second answer/, async () => {
      await demo.stop('SIGKILL');
      await demo.start();
    });

    const second = await createDeskProcess(() => ({ DATA_DIR: demo.dataDir }));
    await expect(second.start()).rejects.toThrow(/^Another Rezdesk is using .*\n$/);
    await second.remove();
  } finally {
    await demo.remove();
  }
});

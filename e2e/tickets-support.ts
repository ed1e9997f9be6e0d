import { expect, type Page } from '@playwright/test';
import type { Brand, World } from './support/world.ts';

const TICKETS_PER_CUSTOMER = 5;

/** Files a ticket for each subject, oldest first. `api` is a ticket's route for staff, and `desk` its page. */
export async function fileTickets(world: World, brand: Brand, subjects: string[], description?: string) {
  const tickets = [];
  for (let first = 0; first < subjects.length; first += TICKETS_PER_CUSTOMER) {
    const customer = await world.customer(brand);
    for (const subject of subjects.slice(first, first + TICKETS_PER_CUSTOMER)) {
      const { id } = await customer.fileTicket(subject, description);
      const api = `${brand.api}/tickets/${id}`;
      tickets.push({
        id,
        api,
        customer,
        desk: `${brand.desk}/tickets/${id}`,
        update: (changes: object) => brand.owner.call('PATCH', `${api}/quick-update`, changes),
        asCustomer: (tail: string, body: object) =>
          customer.call('POST', `${brand.api}/customer-tickets/${id}/${tail}`, body),
      });
    }
  }
  return tickets;
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** Of the table or of the inbox. */
export const ticketRows = (page: Page) =>
  page.getByRole('region', { name: 'Queue', exact: true }).locator('tbody tr, li');

export const rowOf = (page: Page, subject: string) => ticketRows(page).filter({ hasText: subject });

export const composer = (page: Page, name = 'Reply') => page.getByRole('textbox', { name, exact: true });

export const heading = (page: Page) => page.getByRole('heading', { level: 1 });

export const queue = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Queues' }).getByRole('link', { name });

/** Opens a picker with its key, narrows it and takes the first choice. */
export async function pick(page: Page, key: string, typed: string) {
  await page.keyboard.press(key);
  await page.keyboard.type(typed);
  await expect(page.getByRole('dialog').getByRole('option', { selected: true })).toContainText(typed, {
    ignoreCase: true,
  });
  await page.keyboard.press('Enter');
}

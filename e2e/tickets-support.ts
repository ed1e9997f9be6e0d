import type { Page } from '@playwright/test';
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

export const ticketRows = (page: Page) => page.getByRole('table', { name: 'Tickets' }).locator('tbody tr');

export const rowOf = (page: Page, subject: string) => ticketRows(page).filter({ hasText: subject });

export const composer = (page: Page, name = 'Reply') => page.getByRole('textbox', { name, exact: true });

import { PRODUCT_LIMITS, productKey } from '#contracts/commerce/products/rules.ts';
import { SALE_LIMITS } from '#contracts/commerce/sales/rules.ts';
import { avatarUuidIn, isUuid } from '#contracts/grid/avatars/names.ts';
import { couldHaveHappened } from '#contracts/grid/dates.ts';
import type { Problem } from '#contracts/integrations/imports/reading.ts';
import type { SaleChoices } from '#contracts/integrations/imports/routes.ts';
import type { SaleField } from '#contracts/integrations/imports/rules.ts';
import { fitsLimit, hasOverlongCharacter } from '#contracts/platform/text.ts';
import { usernameOf, type Party } from '#server/commerce/sales/buyers.ts';
import type { SaleReport } from '#server/commerce/sales/sale-facts.ts';
import { momentReader } from '../reader/moments.ts';
import type { Row } from '../reader/rows.ts';
import { headingKey, tidy } from '../reader/table.ts';
import { digestOf, Tally } from '../reader/tally.ts';
import { countsAsSale, formatOf } from './formats.ts';
import { readPrice } from './prices.ts';

/** What files write in a cell that they have nothing for. */
const NOTHING = /^(|-+|—|n\/a|#n\/a|null|\\n)$/i;
const ROUNDED_BY_SPREADSHEET = /^\d[.,]\d+e\+\d+$/i;

/** A row that is neither was left out for its status. */
export type Outcome = { sale?: SaleReport; problem?: Problem };

class Unreadable extends Error {}

export type CellReader = (row: Row, field: SaleField) => string;

export function cellReader(headings: string[], { mapping = {} }: SaleChoices): CellReader {
  const columns = new Map(Object.entries(mapping).map(([field, name]) => [field, headings.indexOf(name)]));
  return ({ cells }, field) => tidy(cells[columns.get(field) ?? -1] ?? '');
}

export const dateIn = (cell: CellReader, row: Row): string =>
  `${cell(row, 'sold_at')} ${cell(row, 'time')}`.trim();

export const statusIn = (cell: CellReader, row: Row): string =>
  cell(row, 'status')
    .slice(0, 100)
    .toWellFormed()
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\.$/, '')
    .slice(0, 100);

const whoIs = ({ uuid, name }: Party): string => uuid ?? usernameOf(name ?? '');

/** Returns the function that reads a file's rows. Give it each of them once, in order, as it numbers equal ones. */
export function saleReader(headings: string[], choices: SaleChoices, now: Date): (row: Row) => Outcome {
  const { mapping = {}, statuses } = choices;
  const format = formatOf(headings);
  const [cell, readMoment, tally] = [cellReader(headings, choices), momentReader(choices), new Tally()];
  const caspers = format === 'caspervend' ? headings.map(headingKey) : [];
  const [sourceColumn, productIdColumn] = [caspers.indexOf('source'), caspers.indexOf('productid')];

  function refuse(field: SaleField, what: string): never {
    throw new Unreadable(`“${mapping[field]}” ${what}.`);
  }

  function text(row: Row, field: SaleField, max: number): string {
    const value = cell(row, field);
    if (hasOverlongCharacter(value) || !fitsLimit(value, max))
      refuse(field, `is longer than ${max} characters`);
    return NOTHING.test(value) ? '' : value;
  }

  function idIn(row: Row, field: SaleField): string {
    const id = text(row, field, SALE_LIMITS.id);
    if (ROUNDED_BY_SPREADSHEET.test(id))
      refuse(field, 'was rounded by a spreadsheet. Use the file as it was downloaded');
    return id.replace(/^'|^="(.*)"$|(?<=^\d+)\.0$/g, '$1');
  }

  function partyIn(row: Row, role: 'payer' | 'recipient'): Party | undefined {
    const name = text(row, `${role}_name`, SALE_LIMITS.avatarName);
    const key = text(row, `${role}_uuid`, SALE_LIMITS.id) || (isUuid(name) ? name : '');
    if (key && !isUuid(key)) refuse(`${role}_uuid`, 'is not a UUID');
    const party = {
      uuid: avatarUuidIn(key),
      name: isUuid(name) ? null : name,
    };
    return party.uuid || party.name ? party : undefined;
  }

  function channelOf({ cells }: Row): SaleReport['channel'] {
    if (format === 'marketplace') return 'marketplace';
    const source = cells[sourceColumn] ?? '';
    if (/market|^\s*(slm|mp)\s*$/i.test(source)) return 'marketplace';
    return /vend|world/i.test(source) ? 'in_world' : null;
  }

  function read(row: Row): SaleReport {
    const moment = cell(row, 'sold_at') ? readMoment(dateIn(cell, row)) : 'is empty';
    if (typeof moment === 'string') refuse('sold_at', moment);
    if (!couldHaveHappened(moment.at, now)) refuse('sold_at', 'is not between 2002 and today');
    const product_name = text(row, 'product', PRODUCT_LIMITS.name);
    const product = productKey(product_name) || refuse('product', 'is empty');
    const price_l = readPrice(cell(row, 'price'));
    if (price_l === undefined || price_l > SALE_LIMITS.price)
      refuse('price', 'is not a whole number of L$ from 0 to 10,000,000');
    const payer =
      partyIn(row, 'payer') ?? refuse(mapping.payer_name ? 'payer_name' : 'payer_uuid', 'is empty');
    const named = partyIn(row, 'recipient') ?? payer;
    const isPayer =
      named.uuid && payer.uuid
        ? named.uuid === payer.uuid
        : usernameOf(named.name ?? '') === usernameOf(payer.name ?? '');
    const recipient = isPayer ? undefined : named;
    const [id, order] = [idIn(row, 'sale_id'), idIn(row, 'order_id')];

    // The lines of a cart may share an id, and two unknown systems may both count from 1.
    const identity = id
      ? [
          id,
          Number(row.cells[productIdColumn]) || product,
          recipient && whoIs(recipient),
          format === 'other' && whoIs(payer),
        ]
      : [order || moment.written, product, price_l, whoIs(payer), recipient && whoIs(recipient)];
    const digest = digestOf(...identity);
    const reference = order || id || null;
    return {
      key: digest.toString('base64url', 0, 15) + (id ? '' : `#${tally.count(digest)}`),
      product_name,
      price_l,
      payer,
      recipient,
      sold_at: moment.at,
      reference,
      issuer: reference && format !== 'other' ? format : null,
      channel: channelOf(row),
    };
  }

  return (row) => {
    const { line, fault } = row;
    if (fault) return { problem: { line, reason: fault } };
    const status = statusIn(cell, row);
    if (mapping.status && !countsAsSale(status, statuses))
      return status ? {} : { problem: { line, reason: `“${mapping.status}” is empty.` } };
    try {
      return { sale: read(row) };
    } catch (error) {
      if (error instanceof Unreadable) return { problem: { line, reason: error.message } };
      throw error;
    }
  };
}

import { withoutIndexes, type Query } from '../tables.ts';
import { CUSTOMERS } from '../workload.ts';

export const PRODUCTS = 2000;
/** For each buyer. */
export const PURCHASES = 10;
const GIFT_EVERY = 20;

export const buyersOf = (sales: number): number => Math.floor(sales / PURCHASES);

/** How many of the customers are buyers too. */
export const buyingCustomers = (sales: number): number => Math.min(CUSTOMERS, buyersOf(sales));

/**
 * Adds sales over two years to a desk that has none. A buyer's purchases lie far apart in the table, as they would.
 * `query` must keep to one connection, as a superuser.
 */
export async function loadSales(query: Query, brandId: number, count: number): Promise<void> {
  const buyers = buyersOf(count);
  await query('set session_replication_role = replica');
  await query(`set work_mem = '256MB'`);
  await query(
    `with made as (
       insert into products (brand_id, name, created_at)
       select $1, 'Sample Product ' || n, now() from generate_series(1, ${PRODUCTS}) n returning id, name)
     insert into product_names (brand_id, product_id, key) select $1, id, lower(name) from made order by id`,
    [brandId],
  );
  await query(
    `insert into buyers (brand_id, uuid, name, username, created_at)
     select $1, coalesce(avatar_uuid, md5('buyer' || n)::uuid), 'Customer' || n || ' Sample', 'customer' || n || '.sample', now()
     from generate_series(1, ${buyers}) n left join customers on customers.id = n order by n`,
    [brandId],
  );
  await withoutIndexes(query, ['sales'], async () => {
    await query(
      `insert into sales (brand_id, name_id, payer_id, recipient_id, price_l, source, ways, channel, reference, issuer, sold_at)
       select $1, product, 1 + n % ${buyers}, 1 + (n + (abs(hashint4(-n)) % ${GIFT_EVERY} = 0)::int) % ${buyers},
         50 * (1 + product % 20), 'caspervend', '{caspervend}', 'in_world', 'loaded-' || n, 'caspervend',
         now() - interval '730 days' * (1 - n::float / ${count})
       from generate_series(1, ${count}) n,
         lateral (select 1 + floor(${PRODUCTS} * (abs(hashint4(n)::float) / 2147483649) ^ 2)::int as product) sold`,
      [brandId],
    );
  });
  await query(`insert into sale_keys (brand_id, key, sale_id)
    select brand_id, 'caspervend:' || md5(reference) as key, id from sales order by key`);
  await query(`update product_names set sales = sold.count, revenue_l = sold.sum, last_sold_at = sold.max
    from (select name_id, count(*), sum(price_l), max(sold_at) from sales group by name_id) sold where id = name_id`);
  await query('vacuum analyze products, product_names, buyers, sales, sale_keys');
  await query('checkpoint');
}

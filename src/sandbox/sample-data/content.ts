import type { FaqInput } from '#contracts/content/faqs/routes.ts';
import type { ArticleInput } from '#contracts/content/knowledge-base/routes.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { createFaq } from '#server/content/faqs/edit-faqs.ts';
import { createArticle } from '#server/content/knowledge-base/edit-articles.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import { seedPortal } from './portal.ts';

const p = (text: string): string => `<p>${text}</p>`;
const items = (list: string[]): string => list.map((item) => `<li>${p(item)}</li>`).join('');
const steps = (...list: string[]): string => `<ol>${items(list)}</ol>`;
const points = (...list: string[]): string => `<ul>${items(list)}</ul>`;

const row = (cell: string, texts: string[]): string =>
  `<tr>${texts.map((text) => `<${cell}>${p(text)}</${cell}>`).join('')}</tr>`;
const table = (headings: string[], ...rows: string[][]): string =>
  `<table><tbody>${row('th', headings)}${rows.map((texts) => row('td', texts)).join('')}</tbody></table>`;

const FAQS: FaqInput[] = [
  {
    question: 'My purchase never arrived. How do I get it again?',
    answer:
      p('You can redeliver anything that you bought in the store, at any hour:') +
      steps(
        'Turn off Do Not Disturb, which can swallow deliveries.',
        'Find the item under <strong>Your purchases</strong> on this portal.',
        'Press <strong>Redeliver</strong>, and accept the offer in-world.',
      ) +
      p('Marketplace orders arrive in <strong>Received Items</strong>, at the bottom of your inventory.'),
  },
  {
    question: 'Which mesh bodies do your clothes fit?',
    answer: p(
      'Each vendor picture lists its fits, and the free demo holds every one of them. Rigged mesh cannot be resized, so <strong>please try the demo first</strong>, on your own shape and with your usual animations.',
    ),
  },
  {
    question: 'My skin pokes through the clothes. What can I do?',
    answer:
      points(
        'Check that you wear the size that is named after your body.',
        "Hide the covered parts with your body's alpha HUD, or add the alpha layer from the folder.",
        'Take off any deformers, and turn body physics down.',
      ) + p('Still showing? Send us a picture in a ticket.'),
  },
  {
    question: 'The colour HUD does nothing when I click it',
    answer: p(
      'The HUD needs land where scripts may run, and the garment must be worn. Try it in our store. If you removed the scripts from the garment, unpack a fresh copy.',
    ),
  },
  {
    question: 'I bought the same item twice. Can I have a refund?',
    answer: p(
      'Yes. Open a ticket within 14 days, with both lines from your transaction history, and we refund the second purchase in full. Other sales are final, because copyable items cannot be returned.',
    ),
  },
  {
    question: 'Can I send something as a gift?',
    answer: p(
      "Touch a vendor, choose <strong>Gift</strong> and type your friend's username, which may differ from their display name. Gift cards are at the front desk.",
    ),
  },
];

const ARTICLES: ArticleInput[] = [
  {
    category: 'Product Info',
    title: 'What is in a single colour and in a fatpack',
    is_public: true,
    tags: ['fatpack', 'hud', 'permissions'],
    content:
      p('A single colour holds the garment in every fit, an alpha layer, and a HUD for the metal parts.') +
      p(
        'A fatpack adds all 18 colours, six prints that are sold nowhere else, and a HUD that colours each panel separately. Everything is copy and modify, and cannot be transferred.',
      ),
  },
  {
    category: 'Product Info',
    title: 'PBR materials and older viewers',
    is_public: true,
    tags: ['pbr', 'textures'],
    content: p(
      'Our newer releases come in two versions. If the garment looks plain white or grey, your viewer probably does not show PBR materials: please wear the copy with <strong>Classic</strong> in its name.',
    ),
  },
  {
    category: 'Product Info',
    title: 'Size chart',
    is_public: true,
    content:
      p('Wear the size that is named after your body. These sample sizes are for classic avatars:') +
      table(
        ['Size', 'Body fat', 'Torso muscles', 'Leg muscles'],
        ['S', '0 to 10', '30 to 40', '45 to 55'],
        ['M', '11 to 20', '35 to 45', '50 to 60'],
        ['L', '21 to 35', '40 to 50', '55 to 65'],
      ),
  },
  {
    category: 'Troubleshooting',
    title: 'Redelivery, step by step',
    tags: ['redelivery', 'missing item'],
    content:
      p('Sorry that your purchase went astray! Here is the quickest way to get it:') +
      steps(
        'Turn off Do Not Disturb.',
        'Touch the redelivery terminal beside our front desk.',
        'Choose the item, and accept the folder.',
      ) +
      p(
        'If it is not on your list, reply with the line from your transaction history and we will send it by hand.',
      ),
  },
  {
    category: 'Troubleshooting',
    title: 'The HUD does not change colours',
    tags: ['hud', 'scripts'],
    content:
      p('This is nearly always one of three things:') +
      points(
        'The land does not allow scripts. Please try again in our store.',
        'The HUD belongs to another version. Use the one from the same folder as the garment.',
        'The scripts were removed. Unpack a fresh copy from the box.',
      ),
  },
  {
    category: 'Troubleshooting',
    title: 'Mesh is invisible or looks like triangles',
    tags: ['mesh', 'viewer'],
    content:
      p('The garment is fine, but your viewer has not finished loading it.') +
      steps(
        'Take it off, and put it on again with <strong>Add</strong>.',
        'Teleport to a quiet region and wait a minute.',
        'If it stays broken, log out and in again.',
      ),
  },
  {
    category: 'Policies',
    title: 'Refunds and exchanges',
    tags: ['refund', 'double purchase'],
    content:
      p(
        'We refund a double purchase in full within 14 days. Please send both lines from your transaction history.',
      ) +
      p(
        'If you bought the wrong colour, we can offer store credit once. Other sales are final, as every item has a free demo.',
      ),
  },
  {
    category: 'Procedures',
    title: 'Before you promise a refund',
    tags: ['refund', 'internal'],
    content: steps(
      'Find both payments in the vendor log, by username.',
      'Put the two transaction ids in an internal note.',
      'Assign the ticket to a manager, who sends the L$ and resolves it.',
    ),
  },
  {
    category: 'Procedures',
    title: 'Winter sale: the 30% group discount',
    tags: ['sale'],
    is_active: false,
    content: p(
      'The discount needs the store group to be active when paying. We do not refund the difference on earlier purchases.',
    ),
  },
];

/** Sample FAQs and articles for a mesh clothing store. */
export function seedContent(desk: Desk, brand: BrandRow): Promise<void> {
  return transact(desk, async (tx) => {
    for (const faq of FAQS) await createFaq(tx, brand.id, faq);
    for (const article of ARTICLES) await createArticle(tx, brand.id, article);
    await seedPortal(tx, brand);
  });
}

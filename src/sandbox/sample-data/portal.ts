import sharp from 'sharp';
import type { Versions } from '#contracts/platform/versions.ts';
import type { BrandRow } from '#server/brands/brand/schema.ts';
import { saveLook, storeBanner } from '#server/brands/look/change-look.ts';
import { lookOf } from '#server/brands/look/queries.ts';
import { saveFaqVersion, updateFaq } from '#server/content/faqs/edit-faqs.ts';
import { faqsOf } from '#server/content/faqs/queries.ts';
import { putTopic, saveTopicVersion } from '#server/content/topics/edit-topics.ts';
import { portalTopic, topicsOf } from '#server/content/topics/queries.ts';
import { sha256 } from '#server/platform/crypto.ts';
import type { Tx } from '#server/platform/desk/desk.ts';
import { keepFiles } from '#server/platform/files/store.ts';

/** Fern fronds on a dusk sky. */
function drawBanner(): Promise<Buffer> {
  const leaf = (step: number, side: number): string =>
    `<ellipse transform="translate(${step * step * 0.35} ${-step * 26}) rotate(${side * (62 - step * 1.5) + step * 1.6})" cy="${(step - 19) * 3}" rx="${13 - step * 0.45}" ry="${(19 - step) * 3}"/>`;
  const frond = Array.from({ length: 18 }, (_, step) => leaf(step, 1) + leaf(step, -1)).join('');
  const fronds = Array.from({ length: 15 }, (_, n) => {
    const place = `translate(${n * 138 - 20} ${500 + ((n * 47) % 70)}) rotate(${((n * 37) % 70) - 40}) scale(${0.7 + ((n * 29) % 45) / 100})`;
    return `<g transform="${place}" fill="${n % 2 ? '#23362b' : '#51624a'}" opacity="${n % 2 ? 0.92 : 0.5}">${frond}</g>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1920" height="480">
    <linearGradient id="sky" x2="1" y2="1"><stop stop-color="#f4d7b0"/><stop offset="1" stop-color="#c9714a"/></linearGradient>
    <rect width="1920" height="480" fill="url(#sky)"/>${fronds.join('')}
  </svg>`;
  return sharp(Buffer.from(svg)).jpeg().toBuffer();
}

const MESSAGE: Versions = {
  de: {
    custom_message:
      'Dir fehlt ein Kauf? Das Terminal neben dem Empfang liefert ihn meist in einer Minute neu. Für alles andere nenne uns den Artikel und deinen Body, am besten mit Bild.',
  },
  ja: {
    custom_message:
      '商品が届いていませんか？受付横の再配送ターミナルで、ほとんどの場合すぐに解決します。その他のご用件は、商品名とお使いのボディを、できれば画像と一緒にお知らせください。',
  },
};

/** The topic of each sample FAQ, in their order. */
const FAQ_TOPICS = ['not_delivered', 'fit', 'fit', 'other', 'bought_twice', 'other'];

/** Of the first three FAQs: the question and the answer. */
const FAQ_VERSIONS = {
  de: [
    [
      'Mein Kauf ist nie angekommen. Wie bekomme ich ihn noch einmal?',
      'Schalte „Nicht stören“ aus, berühre das Terminal neben dem Empfang und wähle den Artikel.',
    ],
    [
      'Für welche Mesh-Bodys passt eure Kleidung?',
      'Jedes Vendor-Bild nennt die Passformen. Bitte probiere zuerst die kostenlose Demo an.',
    ],
    [
      'Meine Haut scheint durch die Kleidung. Was kann ich tun?',
      'Trage die Größe für deinen Body, und blende die verdeckten Stellen mit dem Alpha-HUD aus.',
    ],
  ],
  ja: [
    [
      '購入した商品が届きません。もう一度受け取るには？',
      '通知を受けないモードを解除し、受付横の再配送ターミナルにタッチして商品を選んでください。',
    ],
    [
      'どのメッシュボディに対応していますか？',
      '対応ボディは各ベンダーの画像に記載しています。まず無料のデモをお試しください。',
    ],
    [
      '服から肌がはみ出します。どうすればよいですか？',
      'お使いのボディ用のサイズを着用し、隠れる部分をアルファで非表示にしてください。',
    ],
  ],
};

const FIT_FIELDS = [
  { id: 'body', label: 'Mesh body', hint: 'Its name and version', required: true },
  { id: 'size', label: 'Size worn', hint: '', required: false },
];

const FIT_VERSIONS = {
  de: { label_body: 'Mesh-Body', hint_body: 'Name und Version', label_size: 'Getragene Größe' },
  ja: { label_body: 'メッシュボディ', hint_body: '名前とバージョン', label_size: '着用サイズ' },
};

/** Gives the sample store a look, its FAQs their topics, and some of its texts German and Japanese versions. */
export async function seedPortal(tx: Tx, { id: brandId }: BrandRow): Promise<void> {
  const bytes = await drawBanner();
  const banner_key = await storeBanner(tx, brandId, [
    { name: 'sample-banner.jpg', digest: sha256(bytes), read: async () => bytes },
  ]);
  await keepFiles(tx, [{ key: banner_key }]);
  await saveLook(tx, {
    ...(await lookOf(tx, brandId)),
    slug: 'fernhollow-atelier',
    accent: '#d9824f',
    banner_key,
    versions: MESSAGE,
  });

  const topics = await topicsOf(tx, brandId);
  const fit = topics.find(({ preset }) => preset === 'fit');
  if (fit) await putTopic(tx, brandId, { ...portalTopic(fit), fields: FIT_FIELDS }, fit.id);
  const faqs = await faqsOf(tx, brandId);
  for (const [at, { id }] of faqs.entries())
    await updateFaq(tx, brandId, id, {
      topic_id: topics.find(({ preset }) => preset === FAQ_TOPICS[at])?.id,
    });

  for (const language of ['de', 'ja'] as const) {
    if (fit) await saveTopicVersion(tx, { brandId, topicId: fit.id, language }, FIT_VERSIONS[language]);
    for (const [at, { id: faqId }] of faqs.entries()) {
      const [question, answer] = FAQ_VERSIONS[language][at] ?? [];
      if (question)
        await saveFaqVersion(tx, { brandId, faqId, language }, { question, answer: `<p>${answer}</p>` });
    }
  }
}

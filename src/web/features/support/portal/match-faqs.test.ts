import { expect, test } from 'vitest';
import { matchFaqs, searchFaqs } from './match-faqs.ts';

const faqs = [
  {
    question: 'How do I send a gift?',
    answer_text: 'Touch the vendor and choose the purchase for a friend.',
  },
  { question: 'My purchase never arrived', answer_text: 'Use the redelivery terminal.' },
  { question: 'Où est le café ?', answer_text: 'Près de la fontaine.' },
  { question: 'ドレスが届きません', answer_text: '再配達をご利用ください。' },
];

test.each([
  ['purchase did not arrive', ['My purchase never arrived']],
  ['GIFTS', ['How do I send a gift?']],
  ['redelivery terminal broken', ['My purchase never arrived']],
  ['gift purchase', ['How do I send a gift?', 'My purchase never arrived']],
  ['cafe', ['Où est le café ?']],
  ['届きません', ['ドレスが届きません']],
  ['how do I', []],
  ['vendor', []],
  ['', []],
])('the subject "%s"', (subject, questions) => {
  expect(matchFaqs(faqs, subject).map(({ question }) => question)).toEqual(questions);
});

const shop = [
  { question: 'Which mesh bodies do you support?', answer_text: 'All that the advert names.' },
  { question: 'Can I get a refund?', answer_text: 'For a double purchase. Else ask for a redelivery.' },
  ...faqs.slice(2),
];

test.each([
  ['mesh body', [0]],
  ['body ＭＥＳＨ', [0]],
  ['refunds', [1]],
  ['how can I get refunded', [1]],
  ['deliver', [1]],
  ['CAFE', [2]],
  ['届き', [3]],
  ['mesh refund', []],
])('the search "%s"', (search, found) => {
  expect(searchFaqs(shop, search)).toEqual(found.map((at) => shop[at]));
});

/** Text limits count characters as a person sees them. */
export const LIMITS = {
  /** The accents and joined parts on one character. The longest emoji has 9, and Unicode's stream-safe text 30. */
  characterParts: 30,
  avatarName: 63,
  password: { min: 8, max: 128 },
  codeDigits: 6,
  brandName: 100,
  brandDescription: 500,
  /** What the profile allows of a name or description that is changed there. */
  profileName: 60,
  profileDescription: 60,
  customMessage: 500,
  slurl: 255,
  url: 200,
  logoWidth: 250,
  /** Every customer loads the logo, and no page shows it larger. */
  logoStored: 512,
  faqs: 30,
  faqQuestion: 120,
  /** Of an answer or an article, markup included. */
  richText: 100_000,
  /** Elements inside one another. */
  richTextDepth: 256,
  articleTitle: 200,
  articleTags: 20,
  articleTag: 50,
  categories: 100,
  categoryName: 100,
  categoryDescription: 500,
  imTemplate: 1000,
  notecardBytes: 65_536,
  subject: 200,
  message: 2000,
  email: 254,
  note: 500,
  ratingComment: 500,
  /** Of a request's body, apart from its images. */
  bodyBytes: 1024 * 1024,
  attachments: 3,
  imageBytes: 10 * 1024 * 1024,
  /** Room for what phones call 50 megapixels, such as 8160 by 6144. */
  imagePixels: 52_000_000,
  imageSide: 30_000,
  /** Of a GIF or a WebP, which is decoded whole. */
  animationPixels: 25_000_000,
  animationFrames: 1000,
  imBytes: 1023,
} as const;

import { z } from 'zod';
import {
  done,
  flag,
  id,
  integer,
  line,
  previous,
  prose,
  timestamp,
  unlessBlank,
} from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { tidyTags } from '#contracts/platform/tags.ts';
import { fitsLimit } from '#contracts/platform/text.ts';
import { versionContract, versions } from '#contracts/platform/version-fields.ts';
import { imageUpload, order, richText, uploadedImage } from '../rich-text/fields.ts';

export const ARTICLE_REQUIRED = 'Please fill in all required fields';

export const article = z.object({
  id: z.int(),
  title: z.string(),
  /** HTML that the server has cleaned. The addresses of its images expire. */
  content: z.string(),
  /** The content as plain text, ready for a reply. */
  content_text: z.string(),
  versions,
  category: z.string(),
  tags: z.array(z.string()),
  images: z.array(z.string()),
  is_active: z.boolean(),
  /** Anyone may read it on the portal, for as long as it is in use. */
  is_public: z.boolean(),
  topic_id: z.int().nullable(),
  product_id: z.int().nullable(),
  product_name: z.string().nullable(),
  created_at: timestamp,
  updated_at: timestamp,
});
export type Article = z.input<typeof article>;

export const category = z.object({
  id: z.int(),
  name: z.string(),
  description: z.string().nullable(),
  is_active: z.boolean(),
  /** Takes the articles of deleted categories, so it cannot be renamed, switched off or deleted. */
  is_fallback: z.boolean(),
  count: z.int(),
  created_at: timestamp,
});
export type Category = z.input<typeof category>;

/** A list, or one text with commas. */
const tags = z
  .union([z.string(), z.array(z.string())], 'Tags must be a list of text')
  .transform((given) => tidyTags([given].flat()))
  .refine((all) => all.length <= LIMITS.articleTags, `Use at most ${LIMITS.articleTags} tags`)
  .refine(
    (all) => all.every((tag) => fitsLimit(tag, LIMITS.articleTag)),
    `A tag cannot exceed ${LIMITS.articleTag} characters`,
  );

const categoryName = (required: string | false): z.ZodString =>
  line('Category name', LIMITS.categoryName, { required });

const articleInput = z.object({
  title: line('Title', LIMITS.articleTitle, { required: ARTICLE_REQUIRED }),
  content: richText(ARTICLE_REQUIRED),
  category: categoryName(ARTICLE_REQUIRED),
  tags: tags.optional(),
  is_active: flag.optional(),
  is_public: flag.optional(),
  topic_id: id.nullish(),
  product_id: id.nullish(),
});
export type ArticleInput = z.output<typeof articleInput>;

const categoryInput = z.object({
  name: categoryName('Category name is required'),
  description: prose('Description', LIMITS.categoryDescription, { required: false }).nullish(),
  is_active: flag.optional(),
});
export type CategoryInput = z.output<typeof categoryInput>;

const searchText = line('Search', 200, { required: false }).optional();
const limit = unlessBlank(integer(1, 100));
const filters = { category: categoryName(false).optional(), tags: tags.optional() };
const articles = z.object({ articles: z.array(article) });

export const knowledgeBaseContracts = {
  'GET /brands/:brandId/knowledge-base': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['knowledge-base', 'brand'],
    summary: 'Articles, in the order of their categories. Representatives get only those in use',
    query: z.object({
      ...filters,
      search: searchText,
      active: unlessBlank(flag),
      first: unlessBlank(integer(1)).meta({ description: 'Only so many, from the start. Without it, all' }),
    }),
    response: articles.extend({ has_more: z.boolean().optional() }),
  },
  'GET /brands/:brandId/knowledge-base/search': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['knowledge-base', 'brand'],
    summary: 'Search the articles in use. Matches in the title come first',
    query: z.object({ ...filters, q: searchText, limit: limit.transform((given) => given ?? 10) }),
    response: articles,
  },
  'GET /brands/:brandId/knowledge-base/recent': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['knowledge-base', 'brand'],
    summary: 'The articles in use that changed last',
    query: z.object({ limit: limit.transform((given) => given ?? 5) }),
    response: articles,
  },
  'GET /brands/:brandId/knowledge-base/categories': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['knowledge-base', 'brand'],
    summary: 'The active categories, each with its number of articles in use',
    response: z.object({ categories: z.array(category.pick({ name: true, count: true })) }),
  },
  'GET /brands/:brandId/knowledge-base/tags': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['knowledge-base', 'brand'],
    summary: 'The tags of the articles that the caller may read',
    response: z.object({ tags: z.array(z.string()) }),
  },
  'GET /brands/:brandId/knowledge-base/status': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['brand'],
    summary: 'Whether the knowledge base is switched on',
    response: z.object({ knowledge_base_enabled: z.boolean() }),
  },
  'GET /brands/:brandId/knowledge-base/:articleId': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['knowledge-base', 'brand'],
    summary: 'One article',
    response: z.object({ article }),
  },
  'POST /brands/:brandId/knowledge-base': {
    scope: 'manager',
    apiKey: true,
    summary: 'Add an article',
    body: articleInput,
    status: 201,
    idempotent: true,
    response: done.extend({ article }),
  },
  'PUT /brands/:brandId/knowledge-base/:articleId': {
    scope: 'manager',
    apiKey: true,
    summary: 'Change the given parts of an article',
    body: articleInput.partial().extend({ previous }),
    response: done.extend({ article }),
  },
  'PUT /brands/:brandId/knowledge-base/:articleId/versions/:language': {
    scope: 'manager',
    apiKey: true,
    ...versionContract(
      'an article',
      { articleId: id },
      {
        title: line('Title', LIMITS.articleTitle, { required: false }),
        content: z.literal('').or(richText(ARTICLE_REQUIRED)),
      },
    ),
  },
  'DELETE /brands/:brandId/knowledge-base/:articleId': {
    scope: 'manager',
    apiKey: true,
    summary: 'Delete an article',
    response: done,
  },
  'PATCH /brands/:brandId/knowledge-base/reorder': {
    scope: 'manager',
    apiKey: true,
    summary: "Put a category's articles in order",
    body: z.object({ category: categoryName('Category name is required'), articleIds: order }),
    response: done,
  },
  'PATCH /brands/:brandId/knowledge-base/toggle': {
    scope: 'manager',
    apiKey: true,
    summary: 'Switch the knowledge base on or off',
    body: z.object({ enabled: flag }),
    response: done.extend({ knowledge_base_enabled: z.boolean() }),
  },
  'POST /brands/:brandId/knowledge-base/upload-image': {
    scope: 'manager',
    apiKey: true,
    summary: 'Upload an image for an article. It is dropped after a day unless an article holds it',
    uploads: imageUpload,
    status: 201,
    response: uploadedImage,
  },
  'GET /brands/:brandId/knowledge-base/categories/manage': {
    scope: 'manager',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['knowledge-base'],
    summary: 'Every category, each with its number of articles',
    response: z.object({ categories: z.array(category) }),
  },
  'POST /brands/:brandId/knowledge-base/categories': {
    scope: 'manager',
    apiKey: true,
    summary: 'Add a category',
    body: categoryInput,
    status: 201,
    response: done.extend({ category }),
  },
  'PUT /brands/:brandId/knowledge-base/categories/:categoryId': {
    scope: 'manager',
    apiKey: true,
    summary: 'Change the given parts of a category',
    body: categoryInput.partial().extend({ previous }),
    response: done.extend({ category }),
  },
  'DELETE /brands/:brandId/knowledge-base/categories/:categoryId': {
    scope: 'manager',
    apiKey: true,
    summary: 'Delete a category. Its articles move to General',
    response: done,
  },
  'PATCH /brands/:brandId/knowledge-base/categories/reorder': {
    scope: 'manager',
    apiKey: true,
    summary: 'Put the categories in order',
    body: z.object({ categoryIds: order }),
    response: done,
  },
} satisfies Contracts;

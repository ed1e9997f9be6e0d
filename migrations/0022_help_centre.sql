CREATE TABLE "answer_words" (
	"faq_id" integer,
	"article_id" integer,
	"words" "tsvector" NOT NULL,
	CONSTRAINT "answer_words_faq_id_unique" UNIQUE("faq_id"),
	CONSTRAINT "answer_words_article_id_unique" UNIQUE("article_id")
);
--> statement-breakpoint
CREATE TABLE "answer_votes" (
	"brand_id" integer NOT NULL,
	"day" date NOT NULL,
	"kind" text NOT NULL,
	"answer_id" integer NOT NULL,
	"helpful" integer NOT NULL,
	"unhelpful" integer NOT NULL,
	CONSTRAINT "answer_votes_brand_id_day_kind_answer_id_pk" PRIMARY KEY("brand_id","day","kind","answer_id")
);
--> statement-breakpoint
CREATE TABLE "missed_searches" (
	"brand_id" integer NOT NULL,
	"day" date NOT NULL,
	"search" text NOT NULL,
	"times" integer NOT NULL,
	CONSTRAINT "missed_searches_brand_id_day_search_pk" PRIMARY KEY("brand_id","day","search")
);
--> statement-breakpoint
CREATE TABLE "synonym_lists" (
	"brand_id" integer PRIMARY KEY NOT NULL,
	"synonyms" jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "articles" ADD COLUMN "is_public" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "articles" ADD COLUMN "topic_id" integer;--> statement-breakpoint
ALTER TABLE "articles" ADD COLUMN "product_id" integer;--> statement-breakpoint
ALTER TABLE "answer_words" ADD CONSTRAINT "answer_words_faq_id_faqs_id_fk" FOREIGN KEY ("faq_id") REFERENCES "public"."faqs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "answer_words" ADD CONSTRAINT "answer_words_article_id_articles_id_fk" FOREIGN KEY ("article_id") REFERENCES "public"."articles"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "answer_votes" ADD CONSTRAINT "answer_votes_brand_id_brands_id_fk" FOREIGN KEY ("brand_id") REFERENCES "public"."brands"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "missed_searches" ADD CONSTRAINT "missed_searches_brand_id_brands_id_fk" FOREIGN KEY ("brand_id") REFERENCES "public"."brands"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "synonym_lists" ADD CONSTRAINT "synonym_lists_brand_id_brands_id_fk" FOREIGN KEY ("brand_id") REFERENCES "public"."brands"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "articles" ADD CONSTRAINT "articles_topic_id_topics_id_fk" FOREIGN KEY ("topic_id") REFERENCES "public"."topics"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "articles" ADD CONSTRAINT "articles_product_id_products_id_fk" FOREIGN KEY ("product_id") REFERENCES "public"."products"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "articles_product_id_index" ON "articles" USING btree ("product_id");
-- An active ticket has waited since the customer's first message after the team's last public reply.
UPDATE "tickets" SET "waiting_since" = (
  SELECT CASE WHEN "answer"."id" IS NULL THEN "tickets"."created_at" ELSE (
    SELECT min("created_at") FROM "replies"
    WHERE "ticket_id" = "tickets"."id" AND "user_id" IS NULL AND "id" > "answer"."id"
  ) END
  FROM (
    SELECT max("id") AS "id" FROM "replies"
    WHERE "ticket_id" = "tickets"."id" AND "user_id" IS NOT NULL AND NOT "is_internal"
  ) AS "answer"
)
WHERE "status" IN ('pending', 'open', 'in_progress');

-- The library that detects a language does not run in SQL, so the next sweep takes this up.
INSERT INTO unfinished_jobs (name, details, begun_at)
SELECT 'detect-languages', jsonb_build_object('lastId', max(id)), 'epoch' FROM tickets HAVING count(*) > 0;

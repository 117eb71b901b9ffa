-- Only ever appends, so that a class submitting at once waits on no shared row.
CREATE OR REPLACE FUNCTION tally_result() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO result_tallies (folder_id, quiz_id, outcome, attempts, score_sum)
  SELECT folder_id, quiz_id,
    CASE WHEN score IS NULL THEN 'abandoned' WHEN score >= passing_score THEN 'passed' ELSE 'failed' END,
    sign, sign * coalesce(score, 0)
  FROM (VALUES
    (-1, OLD.status, OLD.folder_id, OLD.quiz_id, OLD.score, OLD.passing_score),
    (1, NEW.status, NEW.folder_id, NEW.quiz_id, NEW.score, NEW.passing_score)
  ) AS change (sign, status, folder_id, quiz_id, score, passing_score)
  WHERE status <> 'running';
  RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER attempts_tally
  AFTER INSERT OR DELETE OR UPDATE OF status, folder_id, quiz_id, score, passing_score ON attempts
  FOR EACH ROW EXECUTE FUNCTION tally_result();

-- `kind` loses its CHECK, which only a new column can do: it may now also be 'search',
-- 'comparison' or 'generation'. For those, `texts.inputs` holds the whole analysis.
DROP INDEX history;
DROP INDEX runs;
DROP INDEX waiting;
ALTER TABLE submissions RENAME COLUMN kind TO checked_kind;
ALTER TABLE submissions ADD COLUMN kind TEXT NOT NULL DEFAULT 'submit';
UPDATE submissions SET kind = checked_kind;
ALTER TABLE submissions DROP COLUMN checked_kind;
ALTER TABLE submissions ADD COLUMN is_analysis INTEGER AS (kind NOT IN ('submit', 'run'));
-- It is not claimed before this time, because its problem's files are being changed.
ALTER TABLE submissions ADD COLUMN postponed_ms INTEGER NOT NULL DEFAULT 0;

CREATE INDEX waiting ON submissions (is_analysis, turn IS NULL, turn) WHERE status != 'done';
CREATE INDEX running ON submissions (is_analysis) WHERE status = 'running';
CREATE INDEX history ON submissions (user, problem, verdict) WHERE kind = 'submit';
CREATE INDEX passing ON submissions (created_ms) WHERE kind != 'submit';

CREATE TABLE sets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    title TEXT NOT NULL,
    opens_ms INTEGER NOT NULL,
    deadline_ms INTEGER NOT NULL,
    mock INTEGER NOT NULL,
    shares_code INTEGER NOT NULL,
    -- Their names in order, as JSON.
    problems TEXT NOT NULL
) STRICT;

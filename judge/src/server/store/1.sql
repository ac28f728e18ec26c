-- Tells this database's results from those of other servers on the same NATS.
CREATE TABLE instance (id TEXT NOT NULL) STRICT;
INSERT INTO instance VALUES (lower(hex(randomblob(8))));

CREATE TABLE users (
    name TEXT PRIMARY KEY COLLATE NOCASE,
    -- Null for a disabled account.
    password_hash TEXT,
    admin INTEGER NOT NULL
) STRICT;

-- Sessions and API tokens. Only a session expires, and only a token has a name.
CREATE TABLE credentials (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user TEXT NOT NULL COLLATE NOCASE REFERENCES users,
    secret_hash BLOB NOT NULL UNIQUE,
    name TEXT,
    created_ms INTEGER NOT NULL,
    expires_ms INTEGER
) STRICT;
CREATE INDEX credentials_by_user ON credentials (user);

CREATE TABLE submissions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL CHECK (kind IN ('submit', 'run')),
    problem TEXT NOT NULL,
    language TEXT NOT NULL,
    user TEXT NOT NULL COLLATE NOCASE,
    shared INTEGER NOT NULL DEFAULT 0,
    created_ms INTEGER NOT NULL,
    status TEXT NOT NULL DEFAULT 'queued' CHECK (status IN ('queued', 'running', 'done')),
    -- Names one grading. A result with another ticket is late or repeated, and is dropped.
    ticket TEXT NOT NULL DEFAULT (lower(hex(randomblob(12)))),
    -- The place in the queue, where users take turns. Null while it is being regraded.
    turn INTEGER,
    -- Gradings that began and left no result.
    setbacks INTEGER NOT NULL DEFAULT 0,
    verdict TEXT,
    passed INTEGER,
    total INTEGER,
    cpu_ms REAL,
    memory_kib INTEGER
) STRICT;
CREATE INDEX waiting ON submissions (turn) WHERE status != 'done';
CREATE INDEX waiting_by_user ON submissions (user, turn) WHERE status != 'done';
CREATE INDEX history ON submissions (user, problem, verdict) WHERE kind = 'submit';
CREATE INDEX runs ON submissions (created_ms) WHERE kind = 'run';

-- Apart from `submissions`, so that lists and the queue never page through long texts.
CREATE TABLE texts (
    id INTEGER PRIMARY KEY REFERENCES submissions ON DELETE CASCADE,
    source TEXT NOT NULL,
    -- A run's own inputs, as JSON.
    inputs TEXT NOT NULL,
    -- As JSON.
    result TEXT
) STRICT;

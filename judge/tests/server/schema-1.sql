PRAGMA foreign_keys = OFF;
PRAGMA application_id = 1786078311;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE credentials (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user TEXT NOT NULL COLLATE NOCASE REFERENCES users,
    secret_hash BLOB NOT NULL UNIQUE,
    name TEXT,
    created_ms INTEGER NOT NULL,
    expires_ms INTEGER
) STRICT;
INSERT INTO "credentials" VALUES(1,'one',X'52F7F3D5A2DC5B21E8F930260A52F00044AE4CE1B3E460EEF9A381F5A0D0EBD2','command line',1798186941936,NULL);
CREATE TABLE instance (id TEXT NOT NULL) STRICT;
INSERT INTO "instance" VALUES('98a69acbf780e4db');
CREATE TABLE submissions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL CHECK (kind IN ('submit', 'run')),
    problem TEXT NOT NULL,
    language TEXT NOT NULL,
    user TEXT NOT NULL COLLATE NOCASE,
    shared INTEGER NOT NULL DEFAULT 0,
    created_ms INTEGER NOT NULL,
    status TEXT NOT NULL DEFAULT 'queued' CHECK (status IN ('queued', 'running', 'done')),
    ticket TEXT NOT NULL DEFAULT (lower(hex(randomblob(12)))),
    turn INTEGER,
    setbacks INTEGER NOT NULL DEFAULT 0,
    verdict TEXT,
    passed INTEGER,
    total INTEGER,
    cpu_ms REAL,
    memory_kib INTEGER
) STRICT;
INSERT INTO "submissions" VALUES(1,'submit','p','python','one',0,1798186942935,'done','a156e6b9747e7c67d4b4d98f',0,0,'WA',1,2,2.327,7136);
INSERT INTO "submissions" VALUES(2,'submit','p','python','one',0,1798186945197,'running','68b1f513b90e34d6ec79046c',0,0,NULL,NULL,NULL,NULL,NULL);
CREATE TABLE texts (
    id INTEGER PRIMARY KEY REFERENCES submissions ON DELETE CASCADE,
    source TEXT NOT NULL,
    inputs TEXT NOT NULL,
    result TEXT
) STRICT;
INSERT INTO "texts" VALUES(1,'def add(a, b):
    return min(a + b, 100)
','[]','{"problem":"p","solution":"solution.py","path":"solution.py","language":"python","verdict":"WA","expected":"AC","passed":1,"total":2,"message":null,"cases":[{"name":"visible/1","hidden":false,"verdict":"AC","cpu_ms":2.327,"wall_ms":5.149,"call_ms":0.012169,"memory_kib":7136,"message":null,"counts":{},"input":"a = 1\nb = 2\n","answer":"3","output":"3","log":""},{"name":"hidden/1","hidden":true,"verdict":"WA","cpu_ms":2.187,"wall_ms":3.404,"call_ms":0.016945,"memory_kib":7104,"message":null}]}');
INSERT INTO "texts" VALUES(2,'def add(a, b):
    return a + b
','[]',NULL);
CREATE TABLE users (
    name TEXT PRIMARY KEY COLLATE NOCASE,
    password_hash TEXT,
    admin INTEGER NOT NULL
) STRICT;
INSERT INTO "users" VALUES('root','$argon2id$v=19$m=19456,t=2,p=1$fN1byB0EM0JDEn8/sr5W4g$g4va/darJ46go42Qu0BLU6l6sn89P9eTMQZVQxMDra4',1);
INSERT INTO "users" VALUES('one','$argon2id$v=19$m=19456,t=2,p=1$euGHR+MzWrR1vQBp7SEiIg$l+xDt+tCAxKZNFSRrevpmVzN6VojTq6aytL2CWsEeqM',0);
CREATE INDEX credentials_by_user ON credentials (user);
CREATE INDEX waiting ON submissions (turn) WHERE status != 'done';
CREATE INDEX waiting_by_user ON submissions (user, turn) WHERE status != 'done';
CREATE INDEX history ON submissions (user, problem, verdict) WHERE kind = 'submit';
CREATE INDEX runs ON submissions (created_ms) WHERE kind = 'run';
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('credentials',1);
INSERT INTO "sqlite_sequence" VALUES('submissions',2);
COMMIT;

-- Version 2 of the journal.

CREATE TABLE IF NOT EXISTS recipes (
    digest   TEXT PRIMARY KEY,
    snapshot JSON_TEXT NOT NULL  -- the recipe and its sub-recipes, as they were at the start
) WITHOUT ROWID;

CREATE TABLE pipelines (
    id           TEXT NOT NULL UNIQUE COLLATE NOCASE,  -- it also names a folder
    recipe       TEXT NOT NULL,
    digest       TEXT NOT NULL REFERENCES recipes,
    project      TEXT NOT NULL,
    kitchen      TEXT NOT NULL,
    launch       JSON_TEXT NOT NULL,  -- the Codex binary and home, and a rehearsal's script
    ingredients  JSON_TEXT NOT NULL,  -- at the start, or at the last retry
    settings     JSON_TEXT NOT NULL,  -- each config key that is set, with its source, as last read
    budget       JSON_TEXT NOT NULL,
    started_at   REAL NOT NULL,
    status       TEXT NOT NULL DEFAULT 'running',
    paused_for   TEXT NOT NULL DEFAULT '',
    waiting_for  TEXT NOT NULL DEFAULT '',
    wakes_at     REAL NOT NULL DEFAULT 0,
    message      TEXT NOT NULL DEFAULT '',
    usage        JSON_TEXT NOT NULL DEFAULT '{}',
    seconds      REAL NOT NULL DEFAULT 0,       -- the time that it has been charged
    model        TEXT NOT NULL DEFAULT '',      -- what its first agent got, which the others keep
    effort       TEXT NOT NULL DEFAULT '',
    reroutes     JSON_TEXT NOT NULL DEFAULT '[]',
    hint         TEXT NOT NULL DEFAULT '',      -- of its last retry
    process_tree TEXT NOT NULL DEFAULT '',      -- marks what its last runner started
    request      TEXT NOT NULL DEFAULT ''       -- for its runner: see `Request` in rules/state.py
);
CREATE INDEX unfinished ON pipelines (project) WHERE status IN ('running', 'waiting', 'paused');
CREATE INDEX failed ON pipelines (id) WHERE status = 'failed';

-- The position. A frame counts while the step that opened it is unfinished. It stays afterwards,
-- so that a retry can keep the branches that succeeded.
CREATE TABLE frames (
    pipeline_id TEXT NOT NULL,
    caller      INTEGER NOT NULL,    -- the step that opened it, or 0 for the root
    branch      INTEGER NOT NULL,    -- its place among that step's branches or items
    frame       JSON_TEXT NOT NULL,  -- the fields of `Frame` that are set
    PRIMARY KEY (pipeline_id, caller, branch)
);

CREATE TABLE steps (
    pipeline_id    TEXT NOT NULL,
    number         INTEGER NOT NULL,
    caller         INTEGER NOT NULL,            -- with `branch`, its frame
    branch         INTEGER NOT NULL DEFAULT 0,
    recipe         TEXT NOT NULL,
    name           TEXT NOT NULL,
    visit          INTEGER NOT NULL,
    started_at     REAL NOT NULL,
    began          REAL NOT NULL DEFAULT 0,     -- the pipeline's `seconds` at its last change
    item           TEXT NOT NULL DEFAULT '',
    status         TEXT NOT NULL,
    attempts       INTEGER NOT NULL,
    seconds        REAL NOT NULL,
    decision       TEXT NOT NULL,               -- until the machine has acted on it
    remark         TEXT NOT NULL DEFAULT '',    -- what came with a person's answer
    error          TEXT NOT NULL,               -- why it failed, or waits
    retries        INTEGER NOT NULL DEFAULT 0,  -- the passing faults that it has met in a row
    waiting_for    TEXT NOT NULL DEFAULT '',
    wakes_at       REAL NOT NULL DEFAULT 0,
    troubled_since REAL NOT NULL DEFAULT 0,     -- when the first came, plus any time overslept
    tokens         INTEGER NOT NULL,
    thread_id      TEXT NOT NULL,
    failed_turn    TEXT NOT NULL,               -- a turn whose words must not pass for an answer
    commit_sha     TEXT NOT NULL DEFAULT '',    -- the clone's commit when it ended
    PRIMARY KEY (pipeline_id, number)
) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS results (
    pipeline_id TEXT NOT NULL,
    number      INTEGER NOT NULL,
    result      JSON_TEXT NOT NULL,
    PRIMARY KEY (pipeline_id, number)
);

-- Append-only. Replaying a pipeline's rows in order gives its context at any step.
CREATE TABLE captures (
    id          INTEGER PRIMARY KEY,
    pipeline_id TEXT NOT NULL,
    after_step  INTEGER NOT NULL,   -- the highest step number at the time
    name        TEXT NOT NULL,
    value       JSON_TEXT NOT NULL, -- null takes the name out
    appends     INTEGER NOT NULL    -- whether `value` is items to add to a list
);
CREATE INDEX captures_by_name ON captures (pipeline_id, name, appends, id);

-- Append-only. A long text is `length` bytes from `start` in output/PIPELINE_ID/STEP.log.
CREATE TABLE events (
    id          INTEGER PRIMARY KEY,
    pipeline_id TEXT NOT NULL,
    step        INTEGER NOT NULL,  -- or 0 for the pipeline itself
    at          REAL NOT NULL,
    kind        TEXT NOT NULL,
    text        TEXT NOT NULL,
    start       INTEGER NOT NULL,
    length      INTEGER NOT NULL
);
CREATE INDEX events_by_pipeline ON events (pipeline_id);
CREATE INDEX events_by_step ON events (pipeline_id, step);

-- What tools remember across steps, waits and crashes.
CREATE TABLE notes (
    pipeline_id TEXT NOT NULL,
    key         TEXT NOT NULL,
    value       JSON_TEXT NOT NULL,
    PRIMARY KEY (pipeline_id, key)
);

-- With no kitchen, a lock is a started pipeline's own. With no pipeline, it is a whole kitchen's.
CREATE TABLE IF NOT EXISTS locks (
    kitchen     TEXT NOT NULL,
    pipeline_id TEXT NOT NULL COLLATE NOCASE,
    name        TEXT NOT NULL,
    value       TEXT NOT NULL,
    PRIMARY KEY (kitchen, pipeline_id, name)
) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS checkpoints (
    pipeline_id TEXT NOT NULL,
    step        INTEGER NOT NULL,
    checkpoint  JSON_TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS checkpoints_by_step ON checkpoints (pipeline_id, step);

CREATE TABLE IF NOT EXISTS holdings (
    pipeline_id TEXT NOT NULL,
    kind        TEXT NOT NULL,
    key         TEXT NOT NULL,
    description TEXT NOT NULL,
    details     JSON_TEXT NOT NULL,
    UNIQUE (kind, key)
);
CREATE INDEX IF NOT EXISTS holdings_by_pipeline ON holdings (pipeline_id);

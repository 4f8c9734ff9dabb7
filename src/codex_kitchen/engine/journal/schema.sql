-- Version 1 of the journal.

CREATE TABLE recipes (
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
    ingredients  JSON_TEXT NOT NULL,  -- at the start
    settings     JSON_TEXT NOT NULL,  -- each config key that is set, with its source, as last read
    budget       JSON_TEXT NOT NULL,
    started_at   REAL NOT NULL,
    status       TEXT NOT NULL DEFAULT 'running',
    paused_for   TEXT NOT NULL DEFAULT '',
    message      TEXT NOT NULL DEFAULT '',
    position     JSON_TEXT NOT NULL DEFAULT '[]',
    usage        JSON_TEXT NOT NULL DEFAULT '{}',
    seconds      REAL NOT NULL DEFAULT 0,
    process_tree TEXT NOT NULL DEFAULT '',  -- marks what its last runner started
    request      TEXT NOT NULL DEFAULT ''   -- for its runner: see `Request` in records.py
);
CREATE INDEX unfinished ON pipelines (project) WHERE status IN ('running', 'paused');

CREATE TABLE steps (
    pipeline_id TEXT NOT NULL,
    number      INTEGER NOT NULL,
    caller      INTEGER NOT NULL,  -- the step that called its sub-recipe, or 0
    recipe      TEXT NOT NULL,
    name        TEXT NOT NULL,
    visit       INTEGER NOT NULL,
    started_at  REAL NOT NULL,
    status      TEXT NOT NULL,
    attempts    INTEGER NOT NULL,
    seconds     REAL NOT NULL,
    tokens      INTEGER NOT NULL,
    thread_id   TEXT NOT NULL,
    failed_turn TEXT NOT NULL,  -- a turn whose words must not be taken for an answer
    decision    TEXT NOT NULL,  -- a person's, until the runner has acted on it
    error       TEXT NOT NULL,
    PRIMARY KEY (pipeline_id, number)
) WITHOUT ROWID;

CREATE TABLE results (
    pipeline_id TEXT NOT NULL,
    number      INTEGER NOT NULL,
    result      JSON_TEXT NOT NULL,
    PRIMARY KEY (pipeline_id, number)
);

CREATE TABLE captures (
    pipeline_id TEXT NOT NULL,
    name        TEXT NOT NULL,
    value       JSON_TEXT NOT NULL,
    PRIMARY KEY (pipeline_id, name)
);

-- With no kitchen, a lock is a started pipeline's own. With no pipeline, it is a whole kitchen's.
CREATE TABLE locks (
    kitchen     TEXT NOT NULL,
    pipeline_id TEXT NOT NULL COLLATE NOCASE,
    name        TEXT NOT NULL,
    value       TEXT NOT NULL,
    PRIMARY KEY (kitchen, pipeline_id, name)
) WITHOUT ROWID;

CREATE TABLE checkpoints (
    pipeline_id TEXT NOT NULL,
    step        INTEGER NOT NULL,
    checkpoint  JSON_TEXT NOT NULL
);
CREATE INDEX checkpoints_by_step ON checkpoints (pipeline_id, step);

CREATE TABLE holdings (
    pipeline_id TEXT NOT NULL,
    kind        TEXT NOT NULL,
    key         TEXT NOT NULL,
    description TEXT NOT NULL,
    details     JSON_TEXT NOT NULL,
    UNIQUE (kind, key)
);
CREATE INDEX holdings_by_pipeline ON holdings (pipeline_id);

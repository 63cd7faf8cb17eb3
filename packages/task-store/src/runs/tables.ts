/** The tables of plans, runs and attempts, as format 1 has them. */
export const RUN_TABLES = `
CREATE TABLE plans (
  task INTEGER PRIMARY KEY REFERENCES tasks,
  name TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE plan_steps (
  task INTEGER PRIMARY KEY REFERENCES tasks,
  plan INTEGER NOT NULL REFERENCES tasks,
  step_id TEXT NOT NULL,
  detail TEXT NOT NULL
) STRICT;
CREATE INDEX plan_steps_plan ON plan_steps (plan, step_id);

CREATE TABLE runs (
  id INTEGER PRIMARY KEY,
  task INTEGER NOT NULL REFERENCES tasks,
  status TEXT NOT NULL,
  lanes INTEGER NOT NULL,
  cost_usd REAL NOT NULL DEFAULT 0,
  started_at TEXT NOT NULL,
  ended_at TEXT,
  note TEXT,
  stop_requested INTEGER NOT NULL DEFAULT 0,
  detail TEXT NOT NULL
) STRICT;
CREATE INDEX runs_task ON runs (task);
CREATE INDEX runs_unended ON runs (task) WHERE ended_at IS NULL;

CREATE TABLE run_nodes (
  run INTEGER NOT NULL REFERENCES runs,
  id TEXT NOT NULL,
  rank INTEGER NOT NULL,
  node TEXT NOT NULL,
  PRIMARY KEY (run, id)
) STRICT;

CREATE TABLE attempts (
  id INTEGER PRIMARY KEY,
  task INTEGER NOT NULL REFERENCES tasks,
  run INTEGER REFERENCES runs,
  lane INTEGER,
  worker TEXT,
  session_id TEXT,
  started_at TEXT NOT NULL,
  ended_at TEXT,
  cost_usd REAL NOT NULL DEFAULT 0,
  outcome TEXT,
  commit_id TEXT,
  summary TEXT,
  detail TEXT NOT NULL DEFAULT '{}',
  check_output TEXT
) STRICT;
CREATE INDEX attempts_task ON attempts (task);
CREATE INDEX attempts_run ON attempts (run) WHERE run IS NOT NULL;

CREATE TABLE activity (
  attempt INTEGER NOT NULL REFERENCES attempts,
  number INTEGER NOT NULL,
  at TEXT NOT NULL,
  text TEXT NOT NULL,
  PRIMARY KEY (attempt, number)
) STRICT, WITHOUT ROWID;
`;

/** The tracker's tables, as format 1 has them. */
export const TASK_TABLES = `
CREATE TABLE project (
  key INTEGER PRIMARY KEY CHECK (key = 1),
  prefix TEXT NOT NULL,
  last_number INTEGER NOT NULL DEFAULT 0,
  checklist INTEGER REFERENCES tasks
) STRICT;

CREATE TABLE tasks (
  key INTEGER PRIMARY KEY,
  id TEXT NOT NULL UNIQUE COLLATE NOCASE,
  parent INTEGER REFERENCES tasks,
  rank INTEGER NOT NULL,
  type TEXT NOT NULL,
  priority TEXT NOT NULL,
  stage TEXT NOT NULL,
  archived INTEGER NOT NULL DEFAULT 0,

  -- Triggers keep these six.
  link_count INTEGER NOT NULL DEFAULT 0,
  open_blockers INTEGER NOT NULL DEFAULT 0,
  subtasks INTEGER NOT NULL DEFAULT 0,
  open_subtasks INTEGER NOT NULL DEFAULT 0,
  parent_blocked INTEGER NOT NULL DEFAULT 0,
  parent_hidden INTEGER NOT NULL DEFAULT 0,
  done INTEGER AS (stage IN ('complete', 'deployed')) STORED,
  hidden INTEGER AS (archived OR parent_hidden) STORED,
  open INTEGER AS (NOT done AND NOT hidden) STORED,
  blocked INTEGER AS (open_blockers > 0 OR parent_blocked) STORED,
  ready INTEGER AS (stage = 'planned' AND NOT hidden AND NOT blocked AND open_subtasks = 0) STORED,
  urgency TEXT AS (
    CASE priority WHEN 'high' THEN '0' WHEN 'low' THEN '2' ELSE '1' END ||
    CASE WHEN due_date GLOB '[0-9][0-9][0-9][0-9]-*' THEN due_date ELSE '~' END
  ) STORED,

  assignee TEXT,
  due_date TEXT,
  estimate TEXT,
  tags TEXT NOT NULL DEFAULT '[]',
  created_at TEXT NOT NULL,
  updated_at TEXT NOT NULL,
  title TEXT NOT NULL,
  description TEXT,
  context TEXT
) STRICT;
CREATE INDEX tasks_by_stage ON tasks (hidden, stage, key, priority, type, ready, blocked);
CREATE INDEX tasks_assignee ON tasks (assignee COLLATE NOCASE) WHERE assignee IS NOT NULL;
CREATE INDEX tasks_ready ON tasks (urgency, rank, parent) WHERE ready = 1;
CREATE INDEX tasks_parents ON tasks (parent) WHERE subtasks > 0;
CREATE INDEX tasks_children ON tasks (parent, archived, rank, done) WHERE parent IS NOT NULL;
CREATE INDEX tasks_due ON tasks (due_date) WHERE due_date IS NOT NULL;

CREATE TABLE links (
  source INTEGER NOT NULL REFERENCES tasks,
  type TEXT NOT NULL,
  target INTEGER NOT NULL REFERENCES tasks,
  PRIMARY KEY (source, type, target)
) STRICT, WITHOUT ROWID;
CREATE INDEX links_target ON links (target, type);

CREATE TABLE comments (
  key INTEGER PRIMARY KEY,
  task INTEGER NOT NULL REFERENCES tasks,
  author TEXT,
  at TEXT NOT NULL,
  body TEXT NOT NULL
) STRICT;
CREATE INDEX comments_task ON comments (task);

CREATE TABLE history (
  key INTEGER PRIMARY KEY,
  task INTEGER NOT NULL REFERENCES tasks,
  actor TEXT,
  at TEXT NOT NULL,
  event TEXT NOT NULL,
  field TEXT,
  old_value TEXT,
  new_value TEXT
) STRICT;
CREATE INDEX history_task ON history (task);

CREATE TABLE resources (
  key INTEGER PRIMARY KEY,
  task INTEGER NOT NULL REFERENCES tasks,
  name TEXT NOT NULL,
  url TEXT NOT NULL,
  description TEXT
) STRICT;
CREATE INDEX resources_task ON resources (task);

-- A lease belongs to the holder, so that one write renews all its claims.
CREATE TABLE leases (holder TEXT PRIMARY KEY, expires_at TEXT NOT NULL) STRICT, WITHOUT ROWID;
CREATE TABLE claims (
  task INTEGER PRIMARY KEY REFERENCES tasks,
  actor TEXT NOT NULL,
  holder TEXT NOT NULL
) STRICT;
CREATE INDEX claims_holder ON claims (holder);

-- How many tasks there are of each kind, so that a total costs the same at any size.
CREATE TABLE tallies (
  hidden INTEGER, stage TEXT, priority TEXT, type TEXT, ready INTEGER, blocked INTEGER,
  tasks INTEGER NOT NULL,
  PRIMARY KEY (hidden, stage, priority, type, ready, blocked)
) STRICT, WITHOUT ROWID;

CREATE TABLE search_tags (
  tag TEXT NOT NULL,
  task INTEGER NOT NULL,
  PRIMARY KEY (tag, task)
) STRICT, WITHOUT ROWID;
CREATE VIRTUAL TABLE search_comments USING fts5 (
  words, content = '', tokenize = 'unicode61 remove_diacritics 2'
);
CREATE VIRTUAL TABLE search USING fts5 (
  words, content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
);
`;

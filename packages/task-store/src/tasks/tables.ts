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

  -- The triggers below keep these six.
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
CREATE INDEX tasks_facets ON tasks (hidden, stage, priority, type, ready, blocked, assignee COLLATE NOCASE);
CREATE INDEX tasks_ready ON tasks (urgency, rank) WHERE ready = 1;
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

CREATE TABLE search_tags (
  tag TEXT NOT NULL,
  task INTEGER NOT NULL,
  PRIMARY KEY (tag, task)
) STRICT, WITHOUT ROWID;
CREATE VIRTUAL TABLE search USING fts5 (
  words, content = '', contentless_delete = 1, tokenize = 'unicode61 remove_diacritics 2'
);

CREATE TRIGGER subtask_added AFTER INSERT ON tasks WHEN new.parent IS NOT NULL BEGIN
  UPDATE tasks SET subtasks = subtasks + 1, open_subtasks = open_subtasks + 1 - new.done
    WHERE key = new.parent AND NOT new.archived;
  UPDATE tasks SET (parent_blocked, parent_hidden) =
    (SELECT blocked, hidden FROM tasks WHERE key = new.parent)
    WHERE key = new.key AND (SELECT blocked OR hidden FROM tasks WHERE key = new.parent);
END;
CREATE TRIGGER subtask_changed AFTER UPDATE OF stage, archived, parent ON tasks
WHEN old.done != new.done OR old.archived != new.archived OR old.parent IS NOT new.parent BEGIN
  UPDATE tasks SET subtasks = subtasks - 1, open_subtasks = open_subtasks - 1 + old.done
    WHERE key = old.parent AND NOT old.archived;
  UPDATE tasks SET subtasks = subtasks + 1, open_subtasks = open_subtasks + 1 - new.done
    WHERE key = new.parent AND NOT new.archived;
END;
CREATE TRIGGER subtask_moved AFTER UPDATE OF parent ON tasks BEGIN
  UPDATE tasks SET parent_hidden = coalesce((SELECT hidden FROM tasks WHERE key = new.parent), 0)
    WHERE key = new.key;
  UPDATE tasks SET parent_blocked = coalesce((SELECT blocked FROM tasks WHERE key = new.parent), 0)
    WHERE key = new.key;
END;
CREATE TRIGGER pass_down_blocked AFTER UPDATE OF open_blockers, parent_blocked ON tasks
WHEN old.blocked != new.blocked BEGIN
  UPDATE tasks SET parent_blocked = new.blocked WHERE parent = new.key;
END;
CREATE TRIGGER pass_down_hidden AFTER UPDATE OF archived, parent_hidden ON tasks
WHEN old.hidden != new.hidden BEGIN
  UPDATE tasks SET parent_hidden = new.hidden WHERE parent = new.key;
END;
CREATE TRIGGER blocker_changed AFTER UPDATE OF stage, archived, parent_hidden ON tasks
WHEN old.open != new.open BEGIN
  UPDATE tasks SET open_blockers = open_blockers + new.open - old.open WHERE key IN
    (SELECT target FROM links WHERE source = new.key AND type = 'blocks' AND target != source);
END;
CREATE TRIGGER link_added AFTER INSERT ON links BEGIN
  UPDATE tasks SET link_count = link_count + 1 WHERE key = new.source OR key = new.target;
END;
CREATE TRIGGER link_removed AFTER DELETE ON links BEGIN
  UPDATE tasks SET link_count = link_count - 1 WHERE key = old.source OR key = old.target;
END;
CREATE TRIGGER blocker_added AFTER INSERT ON links
WHEN new.type = 'blocks' AND new.source != new.target BEGIN
  UPDATE tasks SET open_blockers = open_blockers + 1
    WHERE key = new.target AND (SELECT open FROM tasks WHERE key = new.source);
END;
CREATE TRIGGER blocker_removed AFTER DELETE ON links
WHEN old.type = 'blocks' AND old.source != old.target BEGIN
  UPDATE tasks SET open_blockers = open_blockers - 1
    WHERE key = old.target AND (SELECT open FROM tasks WHERE key = old.source);
END;
`;

const tally = (row: 'old' | 'new', step: number) => `INSERT INTO tallies VALUES
    (${row}.hidden, ${row}.stage, ${row}.priority, ${row}.type, ${row}.ready, ${row}.blocked, ${step})
    ON CONFLICT DO UPDATE SET tasks = tasks + excluded.tasks;`;

/** What keeps readiness and totals true in the transaction of each change, as format 1 has it. */
export const TASK_TRIGGERS = `
CREATE TRIGGER tally_added AFTER INSERT ON tasks BEGIN
  ${tally('new', 1)}
END;
CREATE TRIGGER tally_changed AFTER UPDATE OF stage, priority, type, archived, parent_hidden,
  open_blockers, parent_blocked, open_subtasks ON tasks
WHEN (old.hidden, old.stage, old.priority, old.type, old.ready, old.blocked)
  != (new.hidden, new.stage, new.priority, new.type, new.ready, new.blocked) BEGIN
  ${tally('old', -1)}
  ${tally('new', 1)}
END;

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

import { existsSync, mkdirSync, readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** How many edits of one file are kept. */
export const UNDO_LEVELS = 500;
/** A server prunes after every 100 jobs, so each of the 7 can be that far ahead of the bound. */
const UNPRUNED_JOBS = 7 * 100;

/** The most entries that each part of the state folder may hold. A `*` is the fullest subfolder. */
export const BOUNDS = {
  // access-key, editor, jobs, lanes, locks, projects and sessions.
  '.': 7,
  jobs: 3000 + 2 * UNPRUNED_JOBS,
  sessions: 5000 + UNPRUNED_JOBS,
  // An edit adds its level before it drops the oldest.
  'editor/undo/*': UNDO_LEVELS + 2,
  // The three shared files, and one for each client.
  'editor/undo': 3 + 8,
  'editor/pending': 8,
  // Two for each job that is running, or was killed just now, and one for each file in an edit.
  locks: 60,
  // One plan runs at a time, and its lanes go when it is done.
  'lanes/*': 1,
  projects: 1,
};

/** The number of entries in each part. */
export type StateCount = Record<string, number>;

/** Overfills the parts that a short soak could not fill, so that they must be pruned. */
export function fillState(stateDir: string): void {
  const hourAgo = new Date(Date.now() - 3_600_000);
  for (const part of ['jobs', 'sessions', 'locks'] as const) {
    mkdirSync(join(stateDir, part), { recursive: true, mode: 0o700 });
    for (let n = 0; n <= BOUNDS[part]; n++) {
      const path = join(stateDir, part, `old-${n}`);
      writeFileSync(path, '');
      utimesSync(path, hourAgo, hourAgo);
    }
  }
}

/** Counts each part that has a bound. */
export function countState(stateDir: string): StateCount {
  const entries = (dir: string) => (existsSync(dir) ? readdirSync(dir) : []);
  const count = (part: string) => {
    const dir = join(stateDir, part.replace('*', ''));
    if (!part.endsWith('*')) return entries(dir).length;
    return Math.max(0, ...entries(dir).map((name) => entries(join(dir, name)).length));
  };
  return Object.fromEntries(Object.keys(BOUNDS).map((part) => [part, count(part)]));
}

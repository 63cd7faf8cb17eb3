import { createTextEditor, openTaskStore } from '@tasklane/gateway';
import { shellStandInEnv, tempRepo } from '@tasklane/testkit';
import { fillState, UNDO_LEVELS } from './state-folder.ts';

/** The files that all clients edit. Git ignores them, since a run refuses uncommitted changes. */
export const FILES = { log: 'notes/log.txt', left: 'notes/left.txt', right: 'notes/right.txt' };

// Every agent leaves a command running behind it, as one that starts a dev server does.
const AGENT = `
prompt=$(cat)
tail -f "$0" >/dev/null 2>&1 &
[ "$prompt" = hang ] && wait
if [ -n "$TASKLANE_TASK" ]; then
  sleep 0.3
  mkdir -p built && echo "$TASKLANE_TASK" > "built/$TASKLANE_TASK"
else
  echo '{"type":"result","subtype":"success","result":"'"$prompt"'","total_cost_usd":0.01}'
  exit
fi`;

/** The project that all clients share. */
export type Project = Awaited<ReturnType<typeof createProject>>;

/** A repository with one task, and a state folder that is already full. */
export async function createProject() {
  const dir = tempRepo({
    '.gitignore': 'notes/\nplans/\n',
    ...Object.fromEntries(Object.values(FILES).map((path) => [path, 'END\n'])),
  });
  const env = shellStandInEnv(AGENT);
  const stateDir = env.TASKLANE_STATE_DIR;
  fillState(stateDir);
  const editor = createTextEditor({ baseDir: dir, stateDir });
  for (let n = 0; n < UNDO_LEVELS; n++)
    await editor.insert({ path: FILES.log, text: '-', line: 1 });
  const store = await openTaskStore(dir);
  const sharedTask = store.createTask({ title: 'Shared' }).id;
  store.close();
  return { dir, env, stateDir, editor, sharedTask };
}

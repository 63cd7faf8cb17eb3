import { useState } from 'preact/hooks';
import lazy from 'preact-iso/lazy';
import { Route, Router } from 'preact-iso/router';
import type { ProjectView } from '../wire.ts';
import { Board } from './board/board.tsx';
import { Calendar } from './board/calendar.tsx';
import { List } from './board/list.tsx';
import { Header } from './parts/header.tsx';
import { NewTaskDialog } from './parts/new-task.tsx';
import { Toast } from './parts/toast.tsx';
import { Runs } from './run/runs.tsx';
import { type NewTaskStart, PageContext } from './state/page.ts';
import { useData } from './state/use-data.ts';

const PRELOAD_MS = 1000;

// These two bring the markdown and graph libraries, which the board does without.
const TaskPage = lazy(async () => (await import('./task/task-page.tsx')).TaskPage);
const RunPage = lazy(async () => (await import('./run/run-page.tsx')).RunPage);
// Later, the server may be gone for a moment, or be a release with other files.
setTimeout(() => Promise.all([TaskPage.preload(), RunPage.preload()]), PRELOAD_MS);

/** The frame, and the view that the URL names. */
export function App() {
  const { data: project } = useData<ProjectView>('/project');
  const [starting, startTask] = useState<NewTaskStart>();
  const [pinned, pin] = useState<string>();
  const canEdit = project?.exists === true && !project.readOnly;
  return (
    <PageContext.Provider value={{ project, canEdit, startTask, pinned, pin }}>
      <Header />
      <main>
        <Router>
          <Route path="/list" component={List} />
          <Route path="/calendar" component={Calendar} />
          <Route path="/task/:id" component={TaskPage} />
          <Route path="/runs" component={Runs} />
          <Route path="/run/:id" component={RunPage} />
          <Route default component={Board} />
        </Router>
      </main>
      {starting && <NewTaskDialog start={starting} onClose={() => startTask(undefined)} />}
      <datalist id="assignees">
        {project?.assignees.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <Toast />
    </PageContext.Provider>
  );
}

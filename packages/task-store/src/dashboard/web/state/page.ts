import { createContext } from 'preact';
import { useContext, useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { TaskStage } from '../../../tasks/types.ts';
import type { ProjectView } from '../../wire.ts';

/** What the form for a new task starts with. */
export interface NewTaskStart {
  stage?: TaskStage;
}

interface Page {
  project?: ProjectView | undefined;
  canEdit: boolean;
  startTask(start: NewTaskStart): void;
  /** The task that the person last made or moved. The board keeps it in sight. */
  pinned?: string | undefined;
  pin(id: string | undefined): void;
}

/** What all views share. */
export const PageContext = createContext<Page>({ canEdit: false, startTask() {}, pin() {} });

/** Reads what all views share. */
export function usePage(): Page {
  return useContext(PageContext);
}

/** Names the browser's tab, after the number of questions and failures that wait for a person. */
export function useTitle(title: string): void {
  const { name = 'Tasklane', openRuns = [] } = usePage().project ?? {};
  const count = openRuns
    .flatMap((run) => run.stuck)
    .filter(({ state }) => state !== 'answered').length;
  useEffect(() => {
    document.title = `${count > 0 ? `(${count}) ` : ''}${title} · ${name}`;
  }, [count, title, name]);
}

/** The time, renewed every second while `ticking`. */
export function useNow(ticking: boolean): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = ticking ? setInterval(() => tick(Date.now()), 1000) : undefined;
    return () => clearInterval(timer);
  }, [ticking]);
  return Date.now();
}

/** Runs `action` when one of the keys is pressed outside any field or dialog. */
export function useShortcut(keys: string[], action: () => void): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const { target, ctrlKey, metaKey, altKey } = event;
      const typing = target instanceof Element && target.closest('input,textarea,select,dialog');
      if (!keys.includes(event.key) || typing || ctrlKey || metaKey || altKey) return;
      event.preventDefault();
      action();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  });
}

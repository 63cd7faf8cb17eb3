import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import {
  existingFolder,
  findRepository,
  pathWithin,
  resolvePath,
  TasklaneError,
} from '@tasklane/base';
import type { StoredRun, TaskStore } from '@tasklane/task-store';
import { isCode } from '../landing/workspace.ts';
import { fileSource, type PlanFile } from '../plan/file-source.ts';
import type { PlanSource } from '../plan/source.ts';
import { fromNode, type Step } from '../plan/step.ts';
import { storedSource } from '../plan/stored-source.ts';
import type { PlanRunOptions } from './options.ts';
import { detailOf, type RunDetail } from './report.ts';
import type { Services } from './services.ts';

const HOLDS_PLANS = /(^|\/)(\.[^/]+|docs?|specs?|openspec|plans?|tasks)(\/.*)?$/i;

/** Where a plan runs. */
export interface Place {
  /** The folder that the user named. */
  project: string;
  /** The top of its repository, if it is in one. */
  repository: string | undefined;
  /** The repository; without one, the project. */
  root: string;
  /** The project's folder within `root`. */
  folder: string;
  /** The plan file, unless the plan is a stored task. */
  file: string | undefined;
}

/** A plan, and how its last run left it. */
export interface Located {
  source: PlanSource;
  last: { run: StoredRun; detail: RunDetail; steps: Step[] } | undefined;
}

/** Finds the folder and the repository that a run works in. */
export function findPlace(options: Pick<PlanRunOptions, 'plan' | 'project'>): Place {
  const project = realpathSync(
    existingFolder(options.project ?? '.', process.cwd(), 'The project'),
  );
  const named = resolvePath(options.plan, project);
  const file = existsSync(named) ? realpathSync(named) : undefined;
  const own = repositoryOf(project);
  const plans = file && repositoryOf(dirname(file));
  if (own && plans && pathWithin(own, plans) === undefined) {
    throw new TasklaneError(
      'other_repository',
      `The plan is in the repository ${plans}, but the project is ${project}. Run it from there, or copy it into the project.`,
    );
  }
  const repository = plans || own;
  const root = repository ?? project;
  return { project, repository, root, folder: projectFolder(root, project), file };
}

/** Somebody who runs a plan from `specs/001/` means the project that those documents are about. */
function projectFolder(root: string, named: string): string {
  const folder = pathWithin(root, named) ?? '';
  const entries = readdirSync(named, { withFileTypes: true });
  const hasCode = entries.some((entry) => entry.isFile() && isCode(entry.name));
  return hasCode ? folder : folder.replace(HOLDS_PLANS, '');
}

/** The plan's file, or for a stored task that was not made from a file, its key. */
export function resolvePlan(
  place: Place,
  { plan, unit }: PlanRunOptions,
  store: TaskStore,
): PlanFile | { taskId: string } {
  if (place.file) return { file: place.file, unit };
  const task = store.findTask(plan.trim());
  if (!task) {
    throw new TasklaneError(
      'plan_not_found',
      `There is no file ${resolvePath(plan, place.project)}, and no stored task with that id. Check the path or the id.`,
    );
  }
  const { key } = store.plans.get(task.id);
  return key === null ? { taskId: task.id } : { file: resolvePath(key, place.root), unit };
}

/** Reads a plan and the record of its last run. */
export async function readPlanAndRecord(
  plan: ReturnType<typeof resolvePlan>,
  { root }: Place,
  store: TaskStore,
  { runner }: Services,
): Promise<Located> {
  const lastRun = (taskId: string | undefined) => {
    const [run] = taskId ? store.runs.list({ taskId, limit: 1 }) : [];
    return run && { run, detail: detailOf(run), steps: store.runs.nodes(run.id).map(fromNode) };
  };
  if ('file' in plan) {
    const source = await fileSource(plan, { root, store, stateDir: runner.config.stateDir });
    return { source, last: lastRun(source.taskId) };
  }
  const last = lastRun(plan.taskId);
  const parts = last?.steps.flatMap(({ kind, taskId }) => (kind === 'part' ? [taskId] : []));
  return { source: storedSource(store.plans.get(plan.taskId), store, new Set(parts)), last };
}

/** The folder whose store a run uses. */
export function storeFolder({ root, folder }: Place): string {
  return join(root, folder);
}

// A repository of dotfiles in the home folder is not the project of everything below it.
function repositoryOf(folder: string): string | undefined {
  const found = findRepository(folder);
  const isHome = found && existsSync(homedir()) && found === realpathSync(homedir());
  return isHome && found !== folder ? undefined : found;
}

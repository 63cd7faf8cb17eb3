import {
  type Environment,
  existingFolder,
  findProject,
  findStateDir,
  type Project,
  privateFolder,
} from '@tasklane/base';

/** What a running program offers to its services, tools and commands. */
export interface Host {
  readonly env: Environment;
  readonly stateDir: string;
  readonly project: Project;
  /** Adds a step to the shutdown. All steps start together and get 2.5 s. */
  onShutdown(step: () => unknown): void;
}

/** Reads the project and state folders from `--root` and the environment. */
export function createHost(root: string | undefined, onShutdown: Host['onShutdown']): Host {
  const { env } = process;
  const stateDir = findStateDir(env);
  const project = findProject({ root, env, cwd: process.cwd(), stateDir });
  return { env, stateDir, project, onShutdown };
}

/** The folder that an argument names, else the project. `say` hears of the default workspace. */
export function chooseProject(
  { project }: Pick<Host, 'project'>,
  named: { path: string | undefined; label: string },
  say: (note: string) => void,
): string {
  if (named.path) return existingFolder(named.path, project.dir, named.label);
  if (!project.isDefault) return project.dir;
  say(
    `No project was named, so the default workspace ${project.dir} was used. To work on a project, name its folder in the call, or set --root or TASKLANE_ROOT.`,
  );
  return privateFolder(project.dir);
}

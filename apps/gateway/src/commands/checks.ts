import { execFile } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { promisify } from 'node:util';
import { explain, findRepository, once, privateFolder, tryLock } from '@tasklane/base';
import type { Host } from '@tasklane/mcp-kit';
import { createServices } from '../services.ts';

/** One finding of `tasklane doctor`. A `warn` limits some features; a `fail` stops them. */
export interface Finding {
  status: 'ok' | 'warn' | 'fail';
  detail: string;
}

const MIN_NODE = '20.19';
// The first version whose merge-tree merges without a checkout.
const MIN_GIT = '2.38';

const ok = (detail: string): Finding => ({ status: 'ok', detail });
const warn = (detail: string): Finding => ({ status: 'warn', detail });
const fail = (detail: string): Finding => ({ status: 'fail', detail });

/** Runs every check. One that throws has failed, and the others still run. */
export function runChecks(host: Host): Promise<(Finding & { name: string })[]> {
  const services = once(() => createServices(host));
  const cli = once(async () => (await services().runner()).cliStatus());
  const checks: Record<string, () => Finding | Promise<Finding>> = {
    Node: () =>
      isOlder(process.versions.node, MIN_NODE)
        ? fail(`${process.versions.node} is too old. Install Node ${MIN_NODE} or later.`)
        : ok(process.versions.node),
    git: checkGit,
    async 'Claude Code'() {
      const { status, version, path, problem = '' } = await cli();
      return status === 'available' ? ok(`${version} at ${path}`) : fail(problem);
    },
    async Login() {
      const { status, problem } = await cli();
      if (status !== 'available') return warn('Not checked. Fix Claude Code first.');
      return problem ? fail(problem) : ok('Logged in. The key itself is not tried.');
    },
    async SQLite() {
      const { dir, isDefault } = host.project;
      const { openTaskStore } = await import('@tasklane/task-store');
      const store = await openTaskStore(isDefault ? privateFolder(dir) : dir);
      const { total } = store.projectInfo();
      return ok(
        store.exists ? `${total} tasks in ${store.root}` : 'Works. No tasks are stored yet.',
      );
    },
    async 'State folder'() {
      (await tryLock({ stateDir: host.stateDir, key: 'doctor' }))?.release();
      return ok(host.stateDir);
    },
    Project: () => checkProject(host),
  };
  return Promise.all(
    Object.entries(checks).map(async ([name, check]) => {
      const finding = Promise.resolve().then(check);
      return { name, ...(await finding.catch((error: unknown) => fail(explain(error)))) };
    }),
  );
}

async function checkGit(): Promise<Finding> {
  const version = /\d+(\.\d+)+/.exec((await git('.', '--version')) ?? '')?.[0];
  if (!version) return fail(`Not found. Install git ${MIN_GIT} or later, and put it on PATH.`);
  if (!isOlder(version, MIN_GIT)) return ok(version);
  return fail(`${version} is too old to run plans. Install git ${MIN_GIT} or later.`);
}

async function checkProject({ project: { dir, isDefault } }: Host): Promise<Finding> {
  if (isDefault) return warn('None here. Run this in a project, or give --root.');
  accessSync(dir, constants.W_OK);
  if (!findRepository(dir)) {
    return warn(`${dir} is not in git, so plans run in place, without commits. Run \`git init\`.`);
  }
  if ((await git(dir, 'rev-parse', '--git-dir')) === undefined) {
    return fail(`git can't read ${dir}. Run \`git status\` there to see why.`);
  }
  if (await git(dir, 'var', 'GIT_COMMITTER_IDENT')) return ok(dir);
  return warn('git has no name to commit under. Set user.name and user.email with `git config`.');
}

function git(cwd: string, ...args: string[]): Promise<string | undefined> {
  return promisify(execFile)('git', args, { cwd }).then(
    ({ stdout }) => stdout,
    () => undefined,
  );
}

function isOlder(version: string, minimum: string): boolean {
  return version.localeCompare(minimum, 'en', { numeric: true }) < 0;
}

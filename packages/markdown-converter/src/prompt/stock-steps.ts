import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { quote } from 'shlex';

const ENVIRONMENT = String.raw`(?:(?:the|a|a new) )?(?:python )?(?:\.venv|venv|virtualenv|virtual env(?:ironment)?)(?: \(?\.venv\)?)?`;
const ACTIVATE = `source .venv/${process.platform === 'win32' ? 'Scripts' : 'bin'}/activate`;

/** The first file that the project has decides, within each language. */
const INSTALLERS: [file: string, command: string][][] = [
  [
    ['pnpm-lock.yaml', 'pnpm install'],
    ['yarn.lock', 'yarn install'],
    ['bun.lock', 'bun install'],
    ['bun.lockb', 'bun install'],
    ['package.json', 'npm install'],
  ],
  [
    ['uv.lock', 'uv sync'],
    ['poetry.lock', 'poetry install'],
    ['requirements.txt', `${ACTIVATE} && pip install -r requirements.txt`],
    ['pyproject.toml', `${ACTIVATE} && pip install -e .`],
  ],
  [['Cargo.toml', 'cargo fetch']],
  [['go.mod', 'go mod download']],
  [['Gemfile', 'bundle install']],
];

type Has = (file: string) => boolean;

const STEPS: { words: string; commands(has: Has): string[] | undefined }[] = [
  {
    words:
      '(?:change|cd|go|navigate)(?: directory)? (?:to|into) (?:the )?project(?: root)?(?: directory| folder)?',
    commands: () => [],
  },
  { words: `activate (?:${ENVIRONMENT}|it)`, commands: () => [ACTIVATE] },
  {
    words: `(?:create|set up) ${ENVIRONMENT}`,
    commands: (has) => [has('uv.lock') ? 'uv venv' : 'python3 -m venv .venv'],
  },
  {
    words: 'install (?:(?:the|all|project|required) ){0,3}(?:dependencies|requirements)',
    commands(has) {
      const found = INSTALLERS.flatMap((kinds) => kinds.find(([file]) => has(file))?.[1] ?? []);
      return found.length > 0 ? found : undefined;
    },
  },
];
const PATTERNS = STEPS.map((step) => ({ ...step, pattern: new RegExp(`^${step.words}$`, 'i') }));

/** The exact command for a step that consists of stock phrases and nothing else. */
export function stockCommand(step: string, root: string): string | undefined {
  if (step.length > 200) return undefined;
  const phrases = step.replace(/`|\.$/g, '').split(/,? (?:and then|and|then) |, /i);
  const commands: string[] = [];
  for (const phrase of phrases) {
    const match = PATTERNS.find(({ pattern }) => pattern.test(phrase));
    const found = match?.commands((file) => existsSync(join(root, file)));
    // "Activate it" means the environment only after a phrase that made one.
    if (!found || (/ it$/i.test(phrase) && commands.length === 0)) return undefined;
    commands.push(...found.flatMap((command) => command.split(' && ')));
  }
  return [`cd ${quote(root)}`, ...new Set(commands)].join(' && ');
}

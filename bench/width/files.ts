import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  convertPlan,
  createTextEditor,
  getRooMode,
  listRooModes,
  markPlanTasks,
} from '@tasklane/gateway';
import { cleanEnv, tempDir } from '@tasklane/testkit';
import { SHAPES } from '../markdown-converter/plans.ts';
import { type Case, type Subject, times } from './subject.ts';

const lineOf = (n: number) => `export const price${n} = total(basket, ${n % 89}); // row ${n}.\n`;

function folderWith(files: Record<string, string>) {
  const [dir, env] = [tempDir(files), cleanEnv()];
  const stateDir = env.TASKLANE_STATE_DIR;
  const read = (path: string) => readFileSync(join(dir, path), 'utf8');
  return { dir, env, stateDir, read, editor: createTextEditor({ baseDir: dir, stateDir }) };
}

/** The editor's tools, near the end of one long file. */
export const longFile: Subject = {
  unit: 'lines',
  sizes: [100, 20_000, 200_000],
  make(size) {
    const content = times(size, lineOf).join('');
    const { dir, env, read, editor } = folderWith({ 'view.ts': content });
    const line = size - 9;
    const old = lineOf(line - 1);
    // Each trial has a file of its own, so that no interface gains from another's work.
    const fresh = (word: string) => {
      writeFileSync(join(dir, word), content, { flush: true });
      return word;
    };
    const has = (path: string, text: string) => () => read(path) === content.replace(old, text);
    const replace = (path: string) => ({
      ...{ tool: 'str_replace', args: { path, old_str: old, new_str: path } },
      library: () => editor.replace({ path, oldText: old, newText: path }),
    });
    return {
      ...{ dir, env },
      tools: {
        view: () => ({
          args: { path: 'view.ts', view_range: [line, size] },
          library: () => editor.view({ path: 'view.ts', range: [line, size] }),
          says: old.trim(),
        }),
        str_replace: (path) => ({ ...replace(fresh(path)), holds: has(path, path) }),
        edit: (path) => ({
          args: { path: fresh(path), start_line: line, end_line: line, new_content: path },
          library: () => editor.editLines({ path, startLine: line, endLine: line, text: path }),
          holds: has(path, `${path}\n`),
        }),
        insert: (path) => ({
          args: { path: fresh(path), line_number: line, text: path },
          library: () => editor.insert({ path, line, text: path }),
          holds: has(path, `${path}\n${old}`),
        }),
        create: (path) => ({
          args: { path, content },
          library: () => editor.create({ path, text: content }),
          holds: has(path, old),
        }),
        multi_edit(path) {
          const rows = times(10, (n) => `row ${n * (size / 10)}.`);
          const edits = rows.map((oldText) => ({ path, oldText, newText: path }));
          return {
            args: { edits: rows.map((old_str) => ({ path, old_str, new_str: path })) },
            library: () => editor.multiEdit({ edits }),
            says: `// ${fresh(path)}`,
            holds: () => read(path).split(path).length === 11,
          };
        },
        async undo_edit(path) {
          await replace(fresh(path)).library();
          return { args: { path }, library: () => editor.undo({ path }), holds: has(path, old) };
        },
      },
    };
  },
};

/** A search through many files. */
export const tree: Subject = {
  unit: 'files',
  sizes: [10, 500, 5000],
  make(size) {
    const textOf = (n: number) => times(50, (row) => lineOf(n * 50 + row)).join('');
    const files = times(size, (n) => [`src/part-${n % 50}/${n}.ts`, textOf(n)]);
    const { dir, env, editor } = folderWith(Object.fromEntries(files));
    const pattern = `price${size * 50 - 1} `;
    const search = () => ({
      ...{ args: { pattern }, says: `/${size - 1}.ts` },
      library: () => editor.search({ pattern }),
    });
    return { dir, env, tools: { search } };
  },
};

/** Converting and ticking a long plan. */
export const longPlan: Subject = {
  unit: 'boxes',
  sizes: [20, 500, 5000],
  make(size) {
    const { text } = SHAPES['spec-kit'](size);
    const { dir, env, stateDir, read } = folderWith({});
    const id = `T${size - 1}`;
    const fresh = (word: string) => {
      writeFileSync(join(dir, `${word}.md`), text.replace('Orders', word));
      return join(dir, `${word}.md`);
    };
    const convert: Case = (word) => {
      const markdownPath = fresh(word);
      return {
        ...{ args: { markdownPath }, argv: [markdownPath], says: 'order 1' },
        library: async () => (await convertPlan(markdownPath)).calls[1],
      };
    };
    const mark_plan_task: Case = (word) => {
      const markdownPath = fresh(word);
      return {
        args: { markdownPath, id },
        library: () => markPlanTasks(markdownPath, [{ id }], { stateDir }),
        holds: () => read(`${word}.md`).includes(`- [x] ${id} `),
      };
    };
    return {
      dir,
      env,
      tools: { convert_task_markdown: convert, mark_plan_task },
      commands: { convert },
    };
  },
};

/** Looking up modes in a file that has just changed. */
export const modes: Subject = {
  unit: 'modes',
  sizes: [5, 100, 1000],
  make(size) {
    const dir = tempDir();
    const lookup = { folders: [dir] };
    const slug = `mode-${size - 1}`;
    const rewrite = (word: string) => {
      const modeOf = (n: number) =>
        `  - slug: mode-${n}\n    name: Mode ${n}\n    roleDefinition: You review ${word}.\n    groups: [read, command]\n`;
      writeFileSync(join(dir, '.roomodes'), `customModes:\n${times(size, modeOf).join('')}`);
      return word;
    };
    return {
      dir,
      tools: {
        list_modes: (word) => ({ library: () => listRooModes(lookup), says: rewrite(word) }),
        get_mode: (word) => ({
          args: { slug },
          library: () => getRooMode(slug, lookup),
          says: rewrite(word),
        }),
      },
    };
  },
};

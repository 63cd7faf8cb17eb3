import { existsSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { looksLikeFile } from './file-names.ts';

const PATH = /^((?!-|@|~)[\p{L}\p{N}_.@/[\]()+-]{1,300})(:\d+(?:[-:,]\d+)*)?$/u;
const SOURCE_FOLDER = /^(?:\.|src|lib|tests?|docs|scripts|packages|apps?|cmd|pkg|internal)$/;
/** People write these with a slash for the project's top, while `/api/users` is a route. */
const ROOTED = /^\/(?:src\/|(?:docs|specs|tests?)\/.+\.(?:md|py|tsx?)$)/;
const MAKES_FILE = /\b(?:create|write|validate)(?: (?:a|the|new|file))*:? $/i;

/** Makes a function that turns a line's backticked file paths into absolute ones. */
export function createPathExpander(
  top: string,
  root: string,
  planPath: string | undefined,
): (line: string) => string {
  const up = relative(root, top);
  const down = `${relative(top, root).replaceAll(sep, '/')}/`;
  const planFolder = planPath && join(up, dirname(planPath));
  const known = new Map<string, boolean>();
  const exists = (path: string) => {
    const found = known.get(path) ?? existsSync(join(root, path));
    known.set(path, found);
    return found;
  };
  const locate = (path: string, isNew: boolean): string | undefined => {
    const [first = '', second] = path.replace(/^\//, '').split('/');
    if (path.split('/').includes('..') || !/[\p{L}\p{N}]/u.test(path)) return undefined;
    if (path.startsWith('/')) {
      return ROOTED.test(path) || (first === 'specs' && exists(path)) ? path : undefined;
    }
    const isFile = looksLikeFile(path);
    // A plain word such as `test` may be a folder's name by chance.
    if (!isFile && !/[./]/.test(path)) return undefined;
    if (exists(first) && exists(path)) return path;
    if (planFolder && exists(join(planFolder, first)) && exists(join(planFolder, path)))
      return join(planFolder, path);
    // The plan of one package may name files from the top of its repository.
    const mayStartAtTop = up !== '' && second !== undefined && !exists(first);
    if (mayStartAtTop && (path.startsWith(down) || exists(join(up, path)))) return join(up, path);
    // A bare name that is not there may live in any folder.
    if (second === undefined) return isFile && isNew ? path : undefined;
    return isFile || path.endsWith('/') || SOURCE_FOLDER.test(first) || exists(first)
      ? path
      : undefined;
  };
  return (line) => {
    const namesFolder = /\/|\b(?:in|under|inside)\b/.test(line);
    return line.replace(/(?<!`)`([^`]+)`(?!`)/g, (span, code: string, at: number) => {
      const [, path, position = ''] = PATH.exec(code) ?? [];
      const isNew = !namesFolder && MAKES_FILE.test(line.slice(Math.max(0, at - 40), at));
      const found = path && locate(path, isNew);
      return found ? codeSpan(join(root, found) + position) : span;
    });
  };
}

/** Text in backticks, with enough of them for any that it holds. */
export function codeSpan(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const [ticks, space] = ['`'.repeat(longest + 1), longest > 0 ? ' ' : ''];
  return ticks + space + text + space + ticks;
}

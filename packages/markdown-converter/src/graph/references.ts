import { ID } from '../syntax/label.ts';

const DEPENDS = String.raw`(?:depends?(?: on|:)|dependent on|blocked by|依赖于?|依存|зависит от)[:：]?\s*`;
const NOTHING =
  /^[*_`]*(?:none|nothing|no dependencies|n\/a|无|なし|없음|нет|[-–—](?!\s*\S))(?![a-z])/i;
const TASK = String.raw`(?:tasks?\s*#?|#)`;
const STARTS = String.raw`(?=[*_]{0,2}${TASK}?${ID}|none\b|nothing\b)`;
const CLAUSE = new RegExp(
  String.raw`(?:(?<!\b(?:not?|n't|that|which) |[不无])${DEPENDS}|(?<=[(\[（])(?:after|requires|needs):? (?=T\d|task))${STARTS}([^()[\]（）;；]+)`,
  'gi',
);
const REFERENCE = new RegExp(
  String.raw`(?<![a-z\d./-])(${TASK})?(${ID})(?:\s?(?:-|–|—|~|\.\.+|to|through)\s?${TASK}?(${ID}))?(?![a-z\d/]|\.\d)`,
  'gi',
);
/** Where a clause turns to tasks that are not prerequisites. */
const TURN = /\.\s|[;；|]|\b(?:parallel|independent|not|blocks|before)\b/i;
/** A number before a word counts things, as in `3 new packages`. */
const COUNT = /^\d+ (?!and\b|or\b)[a-z]/i;
const JOINT = /^(?:[\s,，、&+*_`]|and|or|и|和)*$/i;

/** A bracketed statement of prerequisites, which is no part of a title. */
export const INLINE_CLAUSE = new RegExp(
  String.raw`[(\[（]${DEPENDS}${STARTS}[^()[\]（）]*[)\]）]`,
  'gi',
);

/** One id, or a range such as `T014-T016`. */
export interface Reference {
  text: string;
  from: string;
  to: string | undefined;
}

/** The statements of prerequisites in a task's own words, such as `(depends on T012, T013)`. */
export function inlineClauses(words: string): string[] {
  return [...words.replace(/`[^`]*`/g, '').matchAll(CLAUSE)].map(([, text = '']) => text);
}

/** Whether a clause says that there are no prerequisites. */
export function saysNothing(clause: string): boolean {
  return NOTHING.test(clause.trim());
}

/** The ids in a clause. A bare number counts only in a list of ids: `Node 20` names no task. */
export function referencesIn(whole: string): Reference[] {
  const [clause = ''] = whole.replace(/\([^()]*\)/g, '').split(TURN, 1);
  const references: Reference[] = [];
  let end = 0;
  for (const match of clause.matchAll(REFERENCE)) {
    const [text, taskWord = '', from = '', to] = match;
    const isBare = /^\d/.test(from) && !/task/i.test(taskWord);
    if (isBare && !JOINT.test(clause.slice(end, match.index))) continue;
    if (isBare && COUNT.test(clause.slice(match.index, match.index + 16))) continue;
    references.push({ text: text.slice(taskWord.length), from, to });
    end = match.index + text.length;
  }
  return references;
}

import { ID } from '../syntax/label.ts';

const DEPENDS = String.raw`(?:depends?(?: on|:)|dependent on|blocked by|依赖于?|依存|зависит от)[:：]?\s*`;
const NOTHING =
  /^[*_`]*(?:none|nothing|no dependencies|n\/a|无|なし|없음|нет|[-–—](?!\s*\S))(?![a-z])/i;
const TASK = String.raw`(?:tasks?\s*#?|#)`;
const STARTS = String.raw`(?=[*_]{0,2}${TASK}?${ID}|none\b|nothing\b)`;
const CLAUSE = new RegExp(
  String.raw`(?:(?<!\b(?:not?|n't|that|which) |[不无])${DEPENDS}|(?<=[(\[（])(?:after|requires|needs):? (?=T\d|task))${STARTS}([^()[\]（）;；]{1,2000})`,
  'gi',
);
const REFERENCE = new RegExp(
  String.raw`(?<![\w./-])(${TASK})?(${ID.replace(String.raw`(?:-(?:\d{1,6}|[A-Za-z])\b)?`, '')})(?:\s*(?:-|–|—|~|\.\.+|to|through)\s*${TASK}?(${ID}))?(?![\w/])`,
  'gi',
);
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
export function referencesIn(clause: string): Reference[] {
  const references: Reference[] = [];
  let end = 0;
  for (const match of clause.matchAll(REFERENCE)) {
    const [whole, taskWord = '', from = '', to] = match;
    const isListed = JOINT.test(clause.slice(end, match.index));
    if (/^\d/.test(from) && !/task/i.test(taskWord) && !isListed) continue;
    references.push({ text: whole.slice(taskWord.length), from, to });
    end = match.index + whole.length;
  }
  return references;
}

const NUMBER = String.raw`\d{1,6}[a-z]?(?:\.\d{1,6}[a-z]?){0,6}`;
const PREFIX = String.raw`(?:T-?|[A-Z][A-Z\d]{0,11}[-.]|[A-Z](?=\d+\.\d))`;
const CODE = String.raw`${PREFIX}${NUMBER}(?:-(?:T?\d{1,6}|[A-Za-z])\b)?`;
const TASK_WORD =
  '(?:[Tt]ask|TASK|[Ii]teration|ITERATION|任务|任務|タスク|작업|태스크|[Зз]адача|ЗАДАЧА)';
const END = String.raw`(?:\*\*)?(?:[.:：)](?!\d)|(?=\s|$))(?:\*\*(?=\s))?\s*(?:[-–—:]\s+)?`;

/** What an id looks like, as the source of a regular expression. */
export const ID = `${PREFIX}?${NUMBER}`;

const NAMED = String.raw`${TASK_WORD} ?#?(${CODE}|${NUMBER}|(?<= )[A-Za-z]\d{0,3}(?=[:：]))`;
const BOX_LABEL = new RegExp(
  String.raw`^(\*\*)?(?:${NAMED}|\[(${CODE})\]|(${CODE}|(?=\d+[a-z]?\.)${NUMBER}))${END}`,
);
const HEADING_LABEL = new RegExp(
  String.raw`^(\*\*)?(?:${NAMED}|([Tt]\d{3,6}[a-z]?|(?:[Tt]ask|TASK)-${NUMBER}))${END}`,
);
const TAGS = /^(?:(?:\[(?:P|US ?\d+[a-z]?)\]|\(P\))\s*)+/i;

/** The words of a box or heading, taken apart. */
export interface Labelled {
  label: string | undefined;
  title: string;
  /** Tagged `[P]` or `(P)`. */
  parallel: boolean;
}

/** Reads a box's words: `T001 [P] [US1] text`, `1.2 (P) text`, `**CI-01** text`. */
export function readBoxLabel(words: string): Labelled {
  return takeApart(words, BOX_LABEL);
}

/** Reads a heading. It has a label only if it names a task: `Task 3: text`, `T003 text`. */
export function readHeadingLabel(words: string): Labelled {
  return takeApart(words.replace(/^[^\p{L}\p{N}*[]+/u, ''), HEADING_LABEL);
}

/** Whether a label is in spec-kit's form. */
export function isSpecKitId(label: string | undefined): boolean {
  return /^T-?\d/i.test(label ?? '');
}

function takeApart(words: string, pattern: RegExp): Labelled {
  const [head = '', bold, ...labels] = pattern.exec(words.replace(TAGS, '')) ?? [];
  const rest = words.replace(TAGS, '').slice(head.length).replace(TAGS, '');
  const boldIsOpen = bold !== undefined && !head.includes('**', 2);
  return {
    label: labels.find(Boolean),
    title: (boldIsOpen ? rest.replace('**', '') : rest).trim() || words,
    parallel: /(?:^|[\s\]*])(?:\[P\]|\(P\))(?=$|[\s[*])/i.test(words.replace(/`[^`]*`/g, '')),
  };
}

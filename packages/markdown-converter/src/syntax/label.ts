const NUMBER = String.raw`\d{1,6}[a-z]?(?:\.\d{1,6}[a-z]?){0,6}`;
const PREFIX = String.raw`(?:T-?|[A-Z][A-Z\d]{0,11}[-.]|[A-Z](?=\d+\.\d))`;
const CODE = String.raw`${PREFIX}${NUMBER}(?:-(?:T?\d{1,6}|[A-Za-z])\b)?`;
const TASK_WORD =
  '(?:(?:[Ss]ub-?)?[Tt]ask|(?:SUB)?TASK|[Ii]teration|ITERATION|任务|任務|タスク|작업|태스크|[Зз]адача|ЗАДАЧА)';
const DASH = String.raw`(?:[-–—:]\s+)?`;
const END = String.raw`(?:\*\*)?(?:[.:：)](?!\d)|(?=\s|$|\[P\]))(?:\*\*(?=\s))?\s*${DASH}`;

/** What an id looks like, as the source of a regular expression. */
export const ID = `${PREFIX}?${NUMBER}`;

/** `2A`, `4/5`, `B1` and `N`, which are ids only after the word Task. */
const ODD_NUMBER = String.raw`\d{1,3}(?:[A-Z]|[-–/+]\d{1,3})|(?<= )(?:[A-Z]\d{1,3}[a-z]?|[A-Za-z]\d{0,3}(?=[:：]))`;
const NAMED = `${TASK_WORD}(?: ID:)? ?#?(${CODE}|${NUMBER}|${ODD_NUMBER})`;
const BOX_LABEL = new RegExp(
  String.raw`^(\*\*)?(?:${NAMED}|\[(${CODE})\]|#(\d{1,6})|(${CODE}|(?=\d+[a-z]?\.)${NUMBER}))${END}`,
);
const HEADING_LABEL = new RegExp(
  String.raw`^(\*\*)?(?:${NAMED}|([Tt]\d{3,6}[a-z]?|(?:[Tt]ask|TASK)-${NUMBER}))${END}`,
);
const TAGS = new RegExp(String.raw`^(?:(?:\[(?:P|US ?\d+[a-z]?)\]|\(P\))\s*)+${DASH}`, 'i');
/** An emoji before an id, or backticks around it. */
const DECORATED_ID = /^(?:\p{Extended_Pictographic}\uFE0F?\s*)?(`?)(T\d{3,6}[a-z]?)\1(?=[\s:])/u;

/** The words of a box or heading, taken apart. */
export interface Labelled {
  label: string | undefined;
  title: string;
  /** Tagged `[P]` or `(P)`. */
  parallel: boolean;
}

/** Reads a box's words: `T001 [P] [US1] text`, `1.2 (P) text`, `**CI-01** text`. */
export function readBoxLabel(words: string): Labelled {
  return takeApart(words.replace(DECORATED_ID, '$2'), BOX_LABEL);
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

import type { Part } from '../syntax/part.ts';

const whole = (words: string) => new RegExp(String.raw`^(?:${words})\s*(?:$|[:：(（/&–—-])`, 'i');

/** What headings are called, in the languages that plans are commonly written in. */
export const HEADINGS = {
  objective: whole('objectives?'),
  requirements: whole('requirements'),
  parentTask: /^parent task\b/i,
  listContext: whole(
    'assumptions(?: and decisions)?|relevant files|improvement notes|requirements',
  ),
  phase:
    /^final phase\b|^(?:phase|fase|etapa|фаза|этап)\s+(?:\d|[a-z]\b|[ivx]+\b)|^(?:阶段|階段|フェーズ|단계|페이즈)\s*[\d一二三四五六七八九十]|^단계\s?[:：]|^第.{1,3}(?:阶段|階段)/i,
  criteria: whole(
    '(?:success|acceptance|completion|exit|done) (?:criteria|metrics)(?: checklist)?|done when|definition of done|(?:status )?legend|' +
      '验收标准|成功标准|完成标准|完了条件|成功基準|受け入れ基準|완료 (?:조건|기준)|성공 기준|критерии (?:успеха|при[её]мки|готовности)',
  ),
  later: new RegExp(
    `${
      whole(
        '(?:phase \\w{1,3}: )?(?:optional|future|deferred|nice.to.haves?|post.mvp)' +
          '(?: (?:tasks?|work|items?|ideas?|plans?|features?|enhancements?|improvements?|considerations?|extensions?|phases|development|roadmap|goals|directions?))?|' +
          'someday|icebox|可选|未来计划|将来の拡張|今後の課題|선택 사항|향후 계획|на будущее',
      ).source
    }|\\((?:optional|future)\\b[^()]*\\)$`,
    'i',
  ),
  /** What is ruled out, undecided, or done only if things go wrong. */
  notWork: whole(
    "out.of.scope|not in scope|non.goals|won['’]t (?:do|fix)|(?:what we(?:['’]| a)re )?not doing|" +
      '(?:open|unresolved) questions|roll.?back (?:plan|procedure|steps|strategy|checklist)',
  ),
  /** How the finished work is tried out. */
  testing: whole(
    '(?:manual |final )?(?:test|testing|verification|validation|qa|review)(?: (?:plan|checklist|strategy|steps))?',
  ),
  /** Advice on staffing and ordering the whole plan, which would mislead the agent of one task. */
  specKitAdvice:
    /^(?:format:|dependencies (?:&|and) execution order|dependency graph|parallel (?:examples?|execution|opportunities)|implementation strategy|task summary|execution flow|task generation rules)/i,
  waves: /^task dependency graph/i,
  /** Advice on ticking boxes and on choosing who runs the plan, both of which are done for the agent. */
  runningAdvice:
    /^(?:instructions for completing tasks|progress tracking$|what goes where$|execution (?:handoff|options|choice))/i,
  kiroAdvice: /^(?:task dependency graph|execution instructions)/i,
  records: whole(
    'self.review(?: notes| checklist)?|(?:progress|execution|work|session|change) ?(?:log|notes)|lessons learned|learnings',
  ),
  work: /^(?:parent task\b|(?:sub-?|implementation )?(?:tasks|steps)\b|implementation(?: plan)?:?$)/i,
};

/** Whether a part is a heading of this name, whatever number, emoji or emphasis it carries. */
export function named(part: Part, pattern: RegExp): boolean {
  return part.kind === 'heading' && reads(part.words, pattern);
}

/** The same for a paragraph that stands in for a heading, such as `**Requirements**:`. */
export function captioned(part: Part | undefined, pattern: RegExp): boolean {
  return part?.caption !== undefined && reads(part.caption, pattern);
}

/** The nearest heading or caption of this name above a box. The plan's title does not count. */
export function nameAbove(box: Part, pattern: RegExp, title: Part | undefined): string | undefined {
  for (let part: Part | undefined = box; part; part = part.parent) {
    if (captioned(part.leadIn, pattern)) return part.leadIn?.caption;
    if (part !== title && named(part, pattern)) return part.words;
  }
  return undefined;
}

/** Whether words are such a name. */
function reads(words: string, pattern: RegExp): boolean {
  const plain = words.slice(0, 200).replace(/^\P{L}+|[*_]|\p{Extended_Pictographic}\uFE0F?/gu, '');
  return pattern.test(plain.trim());
}

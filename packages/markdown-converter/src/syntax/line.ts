const MARK = String.raw`[ \t\u00a0\u3000]{0,3}(?:[xX]|[^\p{L}\p{N}\s[\]][\p{M}\u200d\p{Extended_Pictographic}]{0,6})? ?`;
const BOX = new RegExp(String.raw`^\[(${MARK})\](?!\()(\\?\*(?=\s))?`, 'u');
const MARKER = /^(?:[-*+]|\d{1,9}[.)])(?:[ \t\u00a0]+|$|(?=\[[ xX]\]))/;
const STARRED_NUMBER = /^(?:(\d+\.[\d.]*)\\?\*(?=\s)|\\?\* ?(?=\d+\.[^*]*$))/;
const RULE = /^(?:[-*_][ \t]*){3,80}$/;

/** A checkbox, and where its mark stands in its line. */
export interface Box {
  mark: string;
  column: number;
  done: boolean;
  /** Written `[ ]* 1.2`, `[ ] *1.2` or `[ ] 1.2*`. */
  optional: boolean;
}

/** The start of a list item. */
export interface ItemLine {
  marker: string;
  box: Box | undefined;
  /** What follows the marker and the box. */
  words: string;
}

/** Reads a list item from its source line: remark-gfm knows no mark but `x`. */
export function readItemLine(line: string): ItemLine | undefined {
  const content = line.trimStart();
  const marker = MARKER.exec(content)?.[0] ?? '';
  const rest = content.slice(marker.length);
  const [whole, mark = '', star] = BOX.exec(rest) ?? [];
  if (whole === undefined || (!marker && !/^\[[ xX]\] /.test(rest))) {
    if (!marker || isRule(content)) return undefined;
    return { marker: marker.trim(), box: undefined, words: rest.trimEnd() };
  }
  const column = line.length - rest.length + 1;
  const words = rest.slice(whole.length).trim();
  const optional = star !== undefined || STARRED_NUMBER.test(words);
  const box = { mark, column, done: /x/i.test(mark), optional };
  return { marker: marker.trim(), box, words: words.replace(STARRED_NUMBER, '$1') };
}

/** Whether a line that is no list item shows a box: in code, a comment, a quote, a heading or a table. */
export function showsBox(line: string): boolean {
  if (/\|\s?\[[ xX]\]/.test(line)) return true;
  return readItemLine(line.replace(/^[\s>#]*(?:<!--\s*)?/, ''))?.box !== undefined;
}

/** Whether a line is a thematic break. */
export function isRule(line: string): boolean {
  return RULE.test(line.trim());
}

/** The column of a line's first character, with tab stops of four. */
export function indentOf(line: string): number {
  let column = 0;
  for (const character of line) {
    if (character === '\t') column += 4 - (column % 4);
    else if (character === ' ' || character === '\u00a0' || character === '\u3000') column++;
    else break;
  }
  return column;
}

/** Text without HTML comments. Those in backticks are content, and stay. */
export function withoutComments(text: string): string {
  if (!text.includes('<!--')) return text;
  return text
    .replace(/((?<!`)(`{1,9})(?!`).*?(?<!`)\2(?!`))|<!--(?:(?!<!--).)*?-->/g, '$1')
    .trimEnd();
}

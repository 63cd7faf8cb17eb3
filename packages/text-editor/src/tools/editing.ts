import { clip, counted } from '@tasklane/base';
import { defineTool, Reply } from '@tasklane/mcp-kit';
import * as z from 'zod';
import { type Editors, encoding, line, path, replacement, toReplacement } from './shared.ts';

const ECHO_CHARACTERS = 8000;

export const strReplace = defineTool({
  name: 'str_replace',
  description:
    'Replace exact text in a file: every match, or the first count. Fails if none matches, or if expected_count (1 for a unique match) is wrong.',
  effect: 'overwrite',
  input: { ...replacement, encoding },
  async run(args, editor: Editors, call) {
    const request = { ...toReplacement(args), encoding: args.encoding, signal: call.signal };
    const { replaced, found, lines } = await editor(call).replace(request);
    const distinct = [...new Set(lines)];
    const amount = `${replaced < found ? `${replaced} of ` : ''}${counted(found, 'occurrence')}`;
    const where = `line${distinct.length > 1 ? 's' : ''} ${distinct.join(', ')}`;
    const more = replaced > lines.length ? ' and on from there' : '';
    return `Successfully replaced text in ${args.path}\nReplaced ${amount}, on ${where}${more}.`;
  },
});

export const edit = defineTool({
  name: 'edit',
  description:
    'Replace lines start_line to end_line (from 1, inclusive; -1 is the last). Empty new_content deletes them.',
  effect: 'overwrite',
  input: { path, start_line: line, end_line: line, new_content: z.string(), encoding },
  async run({ path, start_line, end_line, new_content: text, encoding }, editor: Editors, call) {
    const request = {
      path,
      startLine: start_line,
      endLine: end_line,
      text,
      encoding,
      signal: call.signal,
    };
    const { startLine, endLine, oldText } = await editor(call).editLines(request);
    return [
      `Successfully edited lines ${startLine}-${endLine} in ${path}`,
      `Old content:\n${echo(oldText)}`,
      `New content:\n${echo(text)}`,
    ].join('\n\n');
  },
});

export const insert = defineTool({
  name: 'insert',
  description: 'Insert lines into a file. Give line_number or insert_line; -1 appends.',
  effect: 'write',
  input: {
    path,
    text: z.string(),
    line_number: line.optional().describe('The text becomes this line'),
    insert_line: line.optional().describe('The text goes after this line; 0 is the top'),
    encoding,
  },
  aliases: { insert_text: 'text', new_str: 'text' },
  async run({ line_number, insert_line, ...file }, editor: Editors, call) {
    const request = { ...file, line: line_number, afterLine: insert_line, signal: call.signal };
    const { line, paddedLines } = await editor(call).insert(request);
    const padding =
      paddedLines > 0 ? `\nAdded ${counted(paddedLines, 'blank line')} before it.` : '';
    return `Successfully inserted text at line ${line} in ${file.path}${padding}`;
  },
});

export const create = defineTool({
  name: 'create',
  description: 'Create a text file and its folders. An existing file needs overwrite.',
  effect: 'overwrite',
  input: { path, content: z.string(), overwrite: z.boolean().default(false), encoding },
  aliases: { file_text: 'content' },
  async run({ content, ...file }, editor: Editors, call) {
    await editor(call).create({ ...file, text: content, signal: call.signal });
    return `Successfully created file: ${file.path}`;
  },
});

export const multiEdit = defineTool({
  name: 'multi_edit',
  description:
    'Apply str_replace edits in order, across files: all or none. Returns a unified diff; dry_run writes nothing.',
  effect: 'overwrite',
  input: { edits: z.array(z.object(replacement)), dry_run: z.boolean().optional(), encoding },
  async run({ edits, dry_run: dryRun, encoding }, editor: Editors, call) {
    const request = { edits: edits.map(toReplacement), dryRun, encoding, signal: call.signal };
    const { diff, notShown } = await editor(call).multiEdit(request);
    const outcome = dryRun
      ? 'Dry run: no file was changed.'
      : `Applied ${counted(edits.length, 'edit')}.`;
    const gaps = notShown.length > 0 ? ` Too large to show in full: ${notShown.join(', ')}.` : '';
    return new Reply([...(diff ? [await call.fit(diff)] : []), outcome + gaps]);
  },
});

const OUTCOMES = {
  restored: (path: string) => `Restored ${path}.`,
  removed: (path: string) => `Removed ${path}, which create had made.`,
  merged: (path: string) => `Took the edit back from ${path}, and kept the outside change.`,
};

export const undoEdit = defineTool({
  name: 'undo_edit',
  description: "Undo a file's last edit, or its whole multi_edit batch. Repeat to go further back.",
  effect: 'overwrite',
  input: {
    path,
    force: z.boolean().optional().describe('Even if it erases a later outside change'),
  },
  // An undo works on bytes.
  ignored: ['encoding'],
  async run(args, editor: Editors, call) {
    const { files, remaining } = await editor(call).undo({ ...args, signal: call.signal });
    const notable = files.filter(({ outcome }) => files.length > 1 || outcome !== 'restored');
    return [
      `Successfully restored ${args.path} from backup`,
      ...notable.map(({ path, outcome }) => OUTCOMES[outcome](path)),
      `${counted(remaining, 'earlier edit')} can be undone.`,
    ].join('\n');
  },
});

function echo(text: string): string {
  if (text.length <= ECHO_CHARACTERS) return text;
  return `${clip(text, ECHO_CHARACTERS)}\n[${text.length} characters in all]`;
}

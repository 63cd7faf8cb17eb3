import { FILE_HEADERS_ONLY, formatPatch, type StructuredPatchHunk, structuredPatch } from 'diff';
import { Content, type Range, type Splice } from '../bytes/content.ts';
import { paced } from '../pace.ts';
import { nextFeed, previousFeed } from '../text/endings.ts';
import { Lines } from '../text/lines.ts';
import { countLines, type TextFile } from '../text/text-file.ts';

const CONTEXT = 3;
/** How far from a change its lines may reach. */
const REACH = 32 * 1024;
/** Charged to the budget, so that it bounds time too. */
const SPLICE_COST = 100;
const MAX_DIFFERENCES = 2000;

/** Whole lines that hold some splices and their context. */
interface Region extends Range {
  splices: Splice[];
}

/** A unified diff of splices. It reads only the lines around them, and `budget` bytes at most. */
export async function unifiedDiff(file: TextFile, splices: Iterable<Splice>, budget: number) {
  const { codec, content, name } = file;
  const { regions, complete } = await regionsOf(file, splices, budget);
  const lines = new Lines(file);
  const hunks: StructuredPatchHunk[] = [];
  let [shift, shown] = [0, 0];
  for await (const { start, end, splices: inside } of paced(regions)) {
    // Tools that apply a patch expect a byte order mark as part of the first line.
    const from = start === file.start && codec.unit === 1 ? 0 : start;
    const before = content.read(from, end);
    const local = inside.map((one) => ({ ...one, start: one.start - from, end: one.end - from }));
    const spliced = new Content(before).splice(local);
    const after = spliced.read(0, spliced.length);
    const options = { context: CONTEXT, maxEditLength: MAX_DIFFERENCES };
    const patch = structuredPatch(
      '',
      '',
      codec.decode(before),
      codec.decode(after),
      '',
      '',
      options,
    );
    if (!patch) break;
    const above = (await lines.at(start)) - 1;
    for (const hunk of patch.hunks) {
      const [oldStart, newStart] = [hunk.oldStart + above, hunk.newStart + above + shift];
      hunks.push({ ...hunk, oldStart, newStart });
    }
    shift += countLines(codec, after) - countLines(codec, before);
    shown++;
  }
  const names = { oldFileName: `a/${name}`, newFileName: `b/${name}` };
  const patch = { ...names, oldHeader: undefined, newHeader: undefined, hunks };
  return {
    text: hunks.length > 0 ? formatPatch(patch, FILE_HEADERS_ONLY) : '',
    complete: complete && shown === regions.length,
  };
}

async function regionsOf(file: TextFile, splices: Iterable<Splice>, budget: number) {
  const regions: Region[] = [];
  let left = budget;
  for await (const splice of paced(splices)) {
    const [start, end] = [startAbove(file, splice.start), endBelow(file, splice.end)];
    if (start === undefined || end === undefined) return { regions, complete: false };
    const last = regions.at(-1);
    left -= end - Math.max(start, last?.end ?? 0) + splice.bytes.length + SPLICE_COST;
    if (left < 0) return { regions, complete: false };
    if (last && start <= last.end) {
      last.end = Math.max(last.end, end);
      last.splices.push(splice);
    } else regions.push({ start, end, splices: [splice] });
  }
  return { regions, complete: true };
}

function startAbove(file: TextFile, position: number): number | undefined {
  const limit = position - REACH;
  let start: number | undefined;
  for (let [line, at] = [0, position]; line <= CONTEXT; line++) {
    const feed = previousFeed(file, at, limit);
    if (feed === undefined) return limit <= file.start ? file.start : start;
    [start, at] = [feed + file.codec.unit, feed];
  }
  return start;
}

function endBelow(file: TextFile, position: number): number | undefined {
  const limit = position + REACH;
  let end: number | undefined;
  for (let line = 0; line <= CONTEXT; line++) {
    const feed = nextFeed(file, end ?? position, limit);
    if (feed === undefined) return limit >= file.content.length ? file.content.length : end;
    end = feed + file.codec.unit;
  }
  return end;
}

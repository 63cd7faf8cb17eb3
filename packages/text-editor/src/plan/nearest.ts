import { clip } from '@tasklane/base';
import { distance } from 'fastest-levenshtein';
import { paced } from '../pace.ts';
import { withLf } from '../text/endings.ts';
import { chunksOf, countLines, type TextFile } from '../text/text-file.ts';

const TRIES_PER_PROBE = 50;
const STUDIED = 10_000;
const COMPARED = 400;
/** Room for whitespace that only the file has. */
const INDENT = 40;
const SHOWN_LINES = 20;
const MARGIN = 120;
const TIME_MS = 500;

/** A part of the wanted text that may have survived in the file. */
interface Probe {
  text: string;
  at: number;
  tries: number;
  /** The wanted text before `at` and from it on, as `costOf` compares it. */
  left: string;
  right: string;
}

/** A place where a probe was found: `hit` in `text` lines up with `at` in the wanted text. */
interface Candidate {
  text: string;
  firstLine: number;
  hit: number;
  at: number;
  cost: number;
}

const squash = (text: string) => text.replace(/\s+/g, '');
const plain = (text: string) =>
  text.normalize('NFKC').replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[–—]/g, '-');
const KINDS: [string, (text: string) => string][] = [
  [
    'in that the file has lone CRs, which do not count as line ends',
    (text) => text.replaceAll('\r', '\n'),
  ],
  ['only in whitespace (tabs, spaces or line breaks)', squash],
  ['only in letter case', (text) => text.toLowerCase()],
  ['only in characters that look alike', plain],
];

/** Says which text is nearest to `wanted`, and how it differs. Bounded in time and size. */
export async function describeNearest(file: TextFile, wanted: string): Promise<string> {
  const best = await findNearest(file, wanted);
  if (!best) return 'Nothing like it was found. View the file, and copy the text from there.';
  const { text, hit, at } = best;
  const origin = Math.max(0, hit - at);
  const linesAbove = wanted.slice(0, at).split('\n').length;
  const linesBelow = wanted.slice(at).trimEnd().split('\n').length;
  const above = text
    .slice(Math.max(0, origin - MARGIN), hit)
    .split('\n')
    .slice(-linesAbove);
  const below = text.slice(hit, origin + wanted.length * 2 + MARGIN).split('\n', linesBelow);
  const near = above.join('\n') + below.join('\n');
  const line = best.firstLine + text.slice(0, hit).split('\n').length - above.length;
  const rows = near
    .split('\n', SHOWN_LINES)
    .map((row, index) => `${line + index}: ${clip(row, 300)}`);
  const kinds = wanted.length <= STUDIED ? KINDS : [];
  const kind = kinds.find(([, fold]) => fold(`${near}\n`).includes(fold(wanted)))?.[0];
  return [
    `The nearest text is at line ${line}:`,
    ...rows,
    `It differs${kind ? ` ${kind}` : ''}: ${firstDifference(best, wanted)}. Copy the file's text exactly.`,
  ].join('\n');
}

async function findNearest(file: TextFile, wanted: string): Promise<Candidate | undefined> {
  const probes = probesOf(wanted);
  const deadline = performance.now() + TIME_MS;
  let best: Candidate | undefined;
  let firstLine = 1;
  for await (const { bytes } of paced(chunksOf(file))) {
    const text = withLf(file.codec.decode(bytes));
    const lowered = lower(text);
    const origins = new Set<number>();
    for (const probe of probes) {
      // A common probe soon runs out of tries, and the rare ones carry on through the file.
      for (let hit = -1; probe.tries < TRIES_PER_PROBE; probe.tries++) {
        hit = lowered.indexOf(probe.text, hit + 1);
        if (hit === -1) break;
        // Probes that line the texts up in the same way would come to much the same cost.
        if (origins.has(hit - probe.at)) continue;
        origins.add(hit - probe.at);
        const cost = costOf(lowered, hit, probe);
        if (cost < (best?.cost ?? 0.6)) best = { text, firstLine, hit, at: probe.at, cost };
        if (cost === 0) return best;
      }
    }
    if (performance.now() > deadline) break;
    firstLine += countLines(file.codec, bytes);
  }
  return best;
}

function probesOf(wanted: string): Probe[] {
  const lowered = lower(wanted.slice(0, STUDIED + COMPARED));
  const head = lowered.slice(0, STUDIED);
  const longest = (pattern: RegExp, count: number) =>
    [...head.matchAll(pattern)].sort((a, b) => b[0].length - a[0].length).slice(0, count);
  const found = [
    ...longest(/\S(?:.{0,78}\S)?/g, 4),
    ...longest(/\S.{0,11}/g, 4),
    ...longest(/[\p{L}\p{N}_]+/gu, 6),
    ...longest(/\S{3}/g, 3),
  ];
  return found.map(({ 0: text, index: at }) => ({
    text,
    at,
    tries: 0,
    left: squash(lowered.slice(Math.max(0, at - COMPARED), at)),
    right: squash(lowered.slice(at, at + COMPARED)),
  }));
}

// The share of characters that differ around the probe, apart from whitespace and case.
function costOf(lowered: string, hit: number, { left, right }: Probe): number {
  const reach = (part: string) => Math.min(COMPARED, part.length * 3 + INDENT);
  const before = left && squash(lowered.slice(Math.max(0, hit - reach(left)), hit));
  const after = squash(lowered.slice(hit, hit + reach(right)));
  const differences =
    distance(left, before.slice(-left.length)) + distance(right, after.slice(0, right.length));
  return differences / (left.length + right.length);
}

function firstDifference({ text, hit, at }: Candidate, wanted: string): string {
  const agree = (index: number) => wanted[index] === text[index + hit - at];
  let index = at;
  while (index >= 0 && agree(index)) index--;
  if (index < 0) for (index = at; index < wanted.length && agree(index); ) index++;
  const around = (source: string, middle: number) =>
    quoted(source.slice(Math.max(0, middle - Math.min(index, 20)), middle + reach));
  const reach = Math.min(20, wanted.length - index + 1);
  return `old_str has ${around(wanted, index)} where the file has ${around(text, Math.max(0, index + hit - at))}`;
}

// Printed as they are, these would make the two sides of a difference look the same.
function quoted(text: string): string {
  return JSON.stringify(text).replace(
    /(?! )[\p{Cf}\p{Z}]|[\u0300-\u036f]/gu,
    (unseen) => `\\u{${unseen.codePointAt(0)?.toString(16)}}`,
  );
}

// Positions must stay as they are, and İ is the one letter whose lower case is longer.
function lower(text: string): string {
  return text.replaceAll('İ', 'i').toLowerCase();
}

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { interleave, type Row } from '../lib/measure.ts';
import { PEER, sourceLines, startBoth } from './contenders.ts';

const FILE = 'code.js';

interface Size {
  label: string;
  bytes: number;
  rounds: number;
  target: number;
  viewTarget?: number;
  memoryTarget?: number;
}

/** One replacement in the middle of a file, a view of 20 lines there, and the undo. */
export async function replaceAndView(size: Size): Promise<Row[]> {
  const { label, rounds } = size;
  const lines = sourceLines(size.bytes);
  const middle = lines.length >> 1;
  const version = (round: number) => `  const retries = settings.retries ?? ${round};`;
  const textAt = (round: number) => `${lines.with(middle, version(round)).join('\n')}\n`;
  const { ours, peer } = await startBoth({ [FILE]: textAt(0) });
  const view = (round: number) => {
    const rows = [version(round + 1), ...lines.slice(middle + 1, middle + 20)];
    const expected = rows.map((row, index) => `${middle + 1 + index}: ${row}`).join('\n');
    const args = { path: FILE, view_range: [middle + 1, middle + 20] };
    return ours.time('view', args, (text) => text === expected);
  };

  const warmUp = Math.ceil(rounds / 10);
  const taken = await interleave(
    {
      async peer(round) {
        const edits = [{ oldText: version(round), newText: version(round + 1) }];
        const args = { path: join(peer.dir, FILE), edits };
        const ms = await peer.time('edit_file', args, (text) => text.includes(version(round + 1)));
        peer.flush(FILE);
        return ms;
      },
      ours(round) {
        const args = { path: FILE, old_str: version(round), new_str: version(round + 1) };
        return ours.time('str_replace', args, (text) => text.endsWith(`line ${middle + 1}.`));
      },
      // The file has just changed, so nothing is known of its lines.
      view,
    },
    { rounds, warmUp },
  );
  const last = warmUp + rounds;
  for (const { dir } of [ours, peer])
    assert(readFileSync(join(dir, FILE), 'utf8') === textAt(last));
  const { again } = await interleave({ again: () => view(last - 1) }, { rounds });
  const { undo } = await interleave(
    { undo: () => ours.time('undo_edit', { path: FILE }, (text) => text.startsWith('Success')) },
    { rounds, warmUp },
  );
  assert(readFileSync(join(ours.dir, FILE), 'utf8') === textAt(0));

  const against = { name: `${PEER}, one replacement`, value: taken.peer };
  const row = (work: string, ms: number, target?: number): Row => ({
    work: `${work}, ${label}`,
    unit: 'ms',
    ours: ms,
    against,
    target,
  });
  const rows = [
    { ...row('One replacement', taken.ours, size.target), against: { ...against, name: PEER } },
    row('View 20 lines of a changed file', taken.view, size.viewTarget),
    row('View 20 lines again', again, size.viewTarget),
    row('Undo', undo),
  ];
  if (size.memoryTarget) {
    const work = `Peak memory, ${label}`;
    rows.push(
      { work, unit: 'MB', ours: ours.peakMb(), target: size.memoryTarget },
      { work, unit: 'MB', ours: ours.peakMb(), against: { name: PEER, value: peer.peakMb() } },
    );
  }
  await Promise.all([ours.server.close(), peer.server.close()]);
  return rows;
}

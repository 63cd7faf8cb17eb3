import type { Row, Suite } from '../lib/measure.ts';
import { otherWork } from '../text-editor/other-work.ts';
import { replaceAndView } from '../text-editor/replace-and-view.ts';

const KB = 1024;
const MB = KB * KB;

/** The editor through MCP, with undo and flushing on, against server-filesystem. */
export const run: Suite = async (): Promise<Row[]> => [
  ...(await replaceAndView({ label: '10 KB', bytes: 10 * KB, rounds: 200, target: 1 })),
  ...(await replaceAndView({ label: '1 MB', bytes: MB, rounds: 60, target: 1 / 4 })),
  ...(await replaceAndView({
    label: '50 MB',
    bytes: 50 * MB,
    rounds: 7,
    target: 1 / 12,
    viewTarget: 1 / 80,
    memoryTarget: 150,
  })),
  ...(await otherWork()),
];

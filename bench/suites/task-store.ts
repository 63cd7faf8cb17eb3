import { match } from 'node:assert/strict';
import { memoryMb, runBin } from '@tasklane/testkit';
import { interleave, median, type Row, type Suite, timed } from '../lib/measure.ts';
import { backlog } from '../task-store/backlog.ts';
import {
  checklist,
  divideAndConquer,
  type Timed,
  taskMaster,
  timedCall,
  tracker,
  WORK,
} from '../task-store/contenders.ts';
import { seedChecklist, seedTracker } from '../task-store/tasks.ts';

const ROUNDS = { rounds: 9, warmUp: 2 };
const CALLS_PER_TURN = 15;

const LISTS = {
  'list by stage and type': { stage: 'planned', type: 'fix' },
  'list the ready tasks': { ready: true },
  'list, one match in thousands': { stage: 'in-progress' },
  'list from a late cursor': { cursor: 'BEN-99000' },
  'search for a rare word': { query: '99123' },
  'search for a word in 1 task of 11': { query: 'billing' },
  'search for two Chinese characters': { query: '数据' },
  'search for a word in every task': { query: 'customers' },
};

/** The tracker and the checklist through MCP, beside three peers. */
export const run: Suite = async () => {
  const folders = { small: await seedTracker(1000), large: await seedTracker(100_000) };
  const small = await tracker(folders.small);
  const large = await tracker(folders.large);
  const ours = await tracker(await seedTracker(10_000));
  const ourChecklist = await checklist(await seedChecklist(10_000));
  const divide = await divideAndConquer(10_000);
  const master = await taskMaster(10_000);

  const rows: Row[] = [];
  const add = (work: string, ours: number, against: Row['against'], target?: number) =>
    rows.push({ work, unit: 'ms', ours, against, target });
  for (const work of WORK) {
    const lists = Object.entries(work === 'list' ? LISTS : {}).map(([name, filter]) => {
      const call = timedCall(large.server, 'list_tasks', () => filter, /^\d+ task\(s\):\nBEN-/);
      return [name, turn(call)] as const;
    });
    const ms = await interleave(
      {
        ...Object.fromEntries(lists),
        ours: turn(ours[work]),
        checklist: turn(ourChecklist[work]),
        small: turn(small[work]),
        large: turn(large[work]),
        divide: turn(divide[work], 3),
        master: turn(master[work], 1),
      },
      ROUNDS,
    );
    const replaced = { name: 'divide-and-conquer', value: ms.divide };
    const best = ms.master < ms.divide ? { name: 'Task Master', value: ms.master } : replaced;
    add(`${work}, 10,000 tasks`, ms.ours, best, 0.1);
    add(`${work}, checklist of 10,000`, ms.checklist, replaced, 0.5);
    if (work !== 'list')
      add(`${work}, 100,000 tasks`, ms.large, { name: '1,000 tasks', value: ms.small }, 2);
    const peerList = { name: `${best.name}'s list of 10,000`, value: best.value };
    if (work === 'list') add('list, 100,000 tasks', ms.large, peerList, 1);
    for (const [name, value] of Object.entries(ms)) {
      if (name in LISTS) add(`${name}, 100,000 tasks`, value, peerList, 1);
    }
  }
  rows.push({
    work: 'memory, 100,000 tasks',
    unit: 'MB',
    ours: memoryMb(large.server.child.pid ?? 0),
    target: 120,
  });

  const command = await interleave(
    { small: listCommand(folders.small), large: listCommand(folders.large) },
    ROUNDS,
  );
  add(
    '`tasks list` from start to exit, 100,000 tasks',
    command.large,
    { name: '1,000 tasks', value: command.small },
    2,
  );
  return [...rows, ...(await besideBacklog())];
};

/** The one peer that loses no concurrent write. It is too slow to time with 10,000 tasks. */
async function besideBacklog(): Promise<Row[]> {
  const [ours, peer] = [await tracker(await seedTracker(1000)), await backlog(1000)];
  const rows: Row[] = [];
  for (const work of ['create', 'update', 'list'] as const) {
    const ms = await interleave({ ours: turn(ours[work]), peer: turn(peer[work], 1) }, ROUNDS);
    const against = { name: 'Backlog.md', value: ms.peer };
    rows.push({ work: `${work}, 1,000 tasks`, unit: 'ms', ours: ms.ours, against });
  }
  return rows;
}

/** Several calls in a row. The first after a rival's turn mostly measures that rival's clean-up. */
function turn(call: Timed, calls = CALLS_PER_TURN): Timed {
  return async (round) => {
    const taken = [];
    for (let n = 0; n < calls; n++) taken.push(await call(round * calls + n));
    return median(taken);
  };
}

function listCommand(cwd: string): Timed {
  return () =>
    timed(async () =>
      match((await runBin('task-store', { cwd, args: ['tasks', 'list'] })).stdout, /BEN-0050/),
    );
}

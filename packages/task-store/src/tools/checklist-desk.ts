import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { type Call, Reply } from '@tasklane/mcp-kit';
import type { Checklist } from '../checklist/checklist.ts';
import type { ChecklistProgress } from '../checklist/types.ts';
import type { TaskStores } from '../task-stores.ts';
import { describeProgress } from '../text/checklist-text.ts';

type Block = string | object;

/** Opens the checklist of the project that was last named to this server. */
export class ChecklistDesk {
  readonly #stores: TaskStores;
  #folder: string | undefined;

  constructor(stores: TaskStores) {
    this.#stores = stores;
  }

  /** Answers from the checklist. A project that is named is remembered once the call has worked. */
  async answer(
    call: Call,
    projectPath: string | undefined,
    work: (list: Checklist) => Block | Promise<Block>,
  ): Promise<Reply> {
    const earlier = this.#folder;
    const folder = call.project(projectPath || earlier);
    // At once, since a client may send the next call before this one is answered.
    if (projectPath) this.#folder = folder;
    try {
      const { checklist } = await this.#stores.open(folder);
      const notes = checklist.exists ? [] : importNotes();
      return new Reply([await work(checklist), ...notes]);
    } catch (error) {
      if (projectPath) this.#folder = earlier;
      throw error;
    }
  }

  /** Makes a change, and answers with `confirmation`, the progress and the next open item. */
  change(
    call: Call,
    confirmation: string,
    work: (list: Checklist) => ChecklistProgress,
    projectPath?: string,
  ): Promise<Reply> {
    return this.answer(
      call,
      projectPath,
      (list) => `${confirmation}\n${describeProgress(work(list))}`,
    );
  }
}

function importNotes(): string[] {
  const file = join(homedir(), '.mcp_config', 'divide_and_conquer.json');
  if (!existsSync(file)) return [];
  return [
    `divide-and-conquer left a checklist in ${file}. To make it this project's, run in the project: tasklane import ~/.mcp_config/divide_and_conquer.json`,
  ];
}

import type { TaskStores } from '@tasklane/task-store';
import type { AgentRunner } from '../attempt/run-agent.ts';

/** What runs are made with. A program has one of each. */
export interface Services {
  runner: AgentRunner;
  stores: Pick<TaskStores, 'open' | 'projects'>;
}

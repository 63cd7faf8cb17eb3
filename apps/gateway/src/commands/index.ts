import { markdownConverterCommands } from '@tasklane/markdown-converter/commands';
import { orchestratorCommands } from '@tasklane/orchestrator/commands';
import { taskStoreCommands } from '@tasklane/task-store/commands';
import { config } from './config.ts';
import { doctor } from './doctor.ts';

/** Every package's commands, and the gateway's own. */
export const gatewayCommands = [
  ...orchestratorCommands,
  ...markdownConverterCommands,
  ...taskStoreCommands,
  doctor,
  config,
];

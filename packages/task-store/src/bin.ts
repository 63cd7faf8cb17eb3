import { once } from '@tasklane/base';
import { runProgram } from '@tasklane/mcp-kit/program';
import manifest from '../package.json' with { type: 'json' };
import { serveDashboard } from './dashboard/index.ts';

runProgram({
  name: 'tasklane-task-store',
  manifest,
  toolsets(host) {
    const openStores = once(async () => {
      const stores = new (await import('./task-stores.ts')).TaskStores({ stateDir: host.stateDir });
      host.onShutdown(() => stores.close());
      return stores;
    });
    const tools = () => import('./tools/index.ts');
    return {
      'task-store': async () => (await tools()).taskStoreTools(await openStores(), host),
      checklist: async () => (await tools()).checklistTools(await openStores()),
    };
  },
  beside: (host, options) => serveDashboard(host, options, console.error),
  commands: async () => (await import('./commands/index.ts')).taskStoreCommands,
});

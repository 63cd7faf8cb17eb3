import { readRunnerSettings } from '@tasklane/cli-runner/settings';
import { runProgram } from '@tasklane/mcp-kit/program';
import manifest from '../package.json' with { type: 'json' };

runProgram({
  name: 'tasklane-orchestrator',
  manifest,
  toolsets(host) {
    const settings = readRunnerSettings(host.env, console.error);
    return {
      async orchestrator() {
        const orchestrator = new (await import('./orchestrator.ts')).Orchestrator(settings);
        host.onShutdown(() => orchestrator.close());
        return (await import('./tools/index.ts')).orchestratorTools({ orchestrator, host });
      },
    };
  },
  commands: async () => (await import('./commands/index.ts')).orchestratorCommands,
});

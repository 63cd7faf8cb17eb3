import { once } from '@tasklane/base';
import { readRunnerSettings } from '@tasklane/cli-runner/settings';
import { runProgram } from '@tasklane/mcp-kit/program';
import manifest from '../package.json' with { type: 'json' };

runProgram({
  name: 'tasklane-orchestrator',
  manifest,
  toolsets(host) {
    const settings = readRunnerSettings(host.env, console.error, host.project.dir);
    const orchestrator = once(async () => {
      const made = new (await import('./orchestrator.ts')).Orchestrator(settings);
      host.onShutdown(() => made.close());
      return made;
    });
    const tools = () => import('./tools/index.ts');
    return {
      orchestrator: async () =>
        (await tools()).orchestratorTools({ orchestrator: await orchestrator(), host }),
    };
  },
  commands: async () => (await import('./commands/index.ts')).orchestratorCommands,
});

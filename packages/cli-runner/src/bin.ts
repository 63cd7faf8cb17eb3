import { runProgram } from '@tasklane/mcp-kit/program';
import manifest from '../package.json' with { type: 'json' };
import { readRunnerSettings } from './settings.ts';

runProgram({
  name: 'tasklane-cli-runner',
  manifest,
  toolsets(host) {
    const settings = readRunnerSettings(host.env, console.error);
    return {
      async 'cli-runner'() {
        const runner = new (await import('./runner.ts')).Runner(settings);
        host.onShutdown(() => runner.close());
        return (await import('./tools/index.ts')).cliRunnerTools(runner);
      },
    };
  },
});

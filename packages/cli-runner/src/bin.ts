import { once } from '@tasklane/base';
import { runProgram } from '@tasklane/mcp-kit/program';
import manifest from '../package.json' with { type: 'json' };
import { readRunnerSettings } from './settings.ts';

runProgram({
  name: 'tasklane-cli-runner',
  manifest,
  toolsets(host) {
    const settings = readRunnerSettings(host.env, console.error, host.project.dir);
    const runner = once(async () => {
      const made = new (await import('./runner.ts')).Runner(settings);
      host.onShutdown(() => made.close());
      return made;
    });
    return {
      'cli-runner': async () => (await import('./tools/index.ts')).cliRunnerTools(await runner()),
    };
  },
});

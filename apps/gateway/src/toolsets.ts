import { once } from '@tasklane/base';
import { readRunnerSettings } from '@tasklane/cli-runner/settings';
import type { Host, Toolset } from '@tasklane/mcp-kit';

/** Every toolset, over services that are each made once, on first use. */
export function gatewayToolsets(host: Host): Record<string, () => Promise<Toolset>> {
  const settings = readRunnerSettings(host.env, console.error);
  const runner = once(async () => {
    const made = new (await import('@tasklane/cli-runner')).Runner(settings);
    host.onShutdown(() => made.close());
    return made;
  });
  return {
    'cli-runner': async () =>
      (await import('@tasklane/cli-runner/tools')).cliRunnerTools(await runner()),
  };
}

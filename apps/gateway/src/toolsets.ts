import type { Host, Toolset } from '@tasklane/mcp-kit';
import { createServices } from './services.ts';

/** Every toolset, by its name for `--toolsets`. */
export function gatewayToolsets(host: Host): Record<string, () => Promise<Toolset>> {
  const { runner } = createServices(host);
  return {
    'cli-runner': async () =>
      (await import('@tasklane/cli-runner/tools')).cliRunnerTools(await runner()),
    'markdown-converter': async () =>
      (await import('@tasklane/markdown-converter/tools')).markdownConverterTools(host),
    roomodes: async () => (await import('@tasklane/roomodes/tools')).roomodesTools(host),
  };
}

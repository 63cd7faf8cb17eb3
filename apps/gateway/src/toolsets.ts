import type { Host, Toolset } from '@tasklane/mcp-kit';
import { createServices } from './services.ts';

/** Every toolset, by its name for `--toolsets`. */
export function gatewayToolsets(host: Host): Record<string, () => Promise<Toolset>> {
  const { runner, stores, orchestrator } = createServices(host);
  return {
    'cli-runner': async () =>
      (await import('@tasklane/cli-runner/tools')).cliRunnerTools(await runner()),
    'task-store': async () =>
      (await import('@tasklane/task-store/tools')).taskStoreTools(await stores(), host),
    checklist: async () =>
      (await import('@tasklane/task-store/tools')).checklistTools(await stores()),
    'markdown-converter': async () =>
      (await import('@tasklane/markdown-converter/tools')).markdownConverterTools(host),
    'text-editor': async () => (await import('@tasklane/text-editor/tools')).textEditorTools(host),
    roomodes: async () => (await import('@tasklane/roomodes/tools')).roomodesTools(host),
    orchestrator: async () =>
      (await import('@tasklane/orchestrator/tools')).orchestratorTools({
        orchestrator: await orchestrator(),
        host,
      }),
  };
}

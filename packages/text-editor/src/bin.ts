import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { privateFolder, resolvePath } from '@tasklane/base';
import type { Host } from '@tasklane/mcp-kit';
import { runProgram } from '@tasklane/mcp-kit/program';
import manifest from '../package.json' with { type: 'json' };

// A folder that is typed in a shell means that shell's directory, even if that is the home folder.
function baseOf({ project }: Host, folder: string | undefined): string {
  if (!folder) return 'texteditor-data';
  return resolvePath(folder, project.isDefault ? process.cwd() : project.dir);
}

runProgram({
  name: 'tasklane-text-editor',
  manifest,
  folder: 'the folder to edit in, made if missing (default: ./texteditor-data)',
  toolsets: (host, { folder }) => ({
    'text-editor': async () => {
      const { textEditorTools } = await import('./tools/index.ts');
      return textEditorTools({ stateDir: host.stateDir, folder: baseOf(host, folder) });
    },
  }),
  beside(host, { folder }) {
    if (host.project.isDefault && !folder) privateFolder(host.project.dir);
    mkdirSync(resolve(host.project.dir, baseOf(host, folder)), { recursive: true });
  },
});

import { runProgram } from '@tasklane/mcp-kit/program';
import manifest from '../package.json' with { type: 'json' };

runProgram({ name: 'tasklane-task-store', manifest, toolsets: () => ({}) });

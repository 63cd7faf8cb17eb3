export { binPath, type Launch, runBin, type Started, startBin } from './bins.ts';
export { findBrowser, freePort, launchBrowser } from './browser.ts';
export { cleanUp, onCleanUp } from './clean-up.ts';
export { cleanEnv, type Env, realCliEnv, realCliPath } from './environment.ts';
export { type Files, git, REPO_ROOT, tempDir, tempRepo, writeFiles } from './folders.ts';
export { type Answer, type Connection, callTool, connect, serveHttp } from './mcp-client.ts';
export { type ModelRequest, type Script, startModelApi, type Turn } from './model-api.ts';
export { isAlive, memoryMb, until } from './processes.ts';
export { shellStandInEnv, standInEnv } from './stand-in-cli.ts';

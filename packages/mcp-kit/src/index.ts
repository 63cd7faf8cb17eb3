export { type Command, defineCommand, type Terminal } from './command/define-command.ts';
export type { Host } from './host.ts';
export { chosenToolsets } from './serve/catalog.ts';
export type { Arguments } from './tool/arguments.ts';
export { type Call, defineTool, defineToolset } from './tool/define-tool.ts';
export { fitItems, REPLY_BUDGET, Reply } from './tool/reply.ts';
export type { CallSetting, Prompt, Tool, ToolListing, ToolResult, Toolset } from './tool/types.ts';

import { resolve } from 'node:path';
import { clip } from '@tasklane/base';
import type { CliEvent, ResultEvent } from './events.ts';

const MAX_LISTED = 1000;
/** The CLI's tools that change a file. */
export const EDIT_TOOLS = ['Write', 'Edit', 'MultiEdit', 'NotebookEdit'];
const TARGET_KEYS = [
  'file_path',
  'notebook_path',
  'command',
  'url',
  'pattern',
  'query',
  'description',
];

/** A tool call that the agent was refused. */
export interface DeniedCall {
  tool: string;
  /** The file, command or address that it was about. */
  target: string;
}

/** What one run of the CLI has told us so far. Its size does not grow with the run's length. */
export class Transcript {
  /** Set once the session exists, and so can be resumed. */
  sessionId: string | undefined;
  /** The model that the session runs on. */
  model: string | undefined;
  /** The last thing that the agent itself said. */
  lastText = '';
  /** The API failure that the agent's last message reported. */
  apiError: { marker: string; text: string } | undefined;
  /** Set while a subscription's usage limit is reached. */
  usageLimit: { resetsAt: number | undefined } | undefined;
  result: ResultEvent | undefined;
  readonly filesChanged = new Set<string>();
  readonly denied = new Map<string, DeniedCall>();
  readonly #openCalls = new Map<string, DeniedCall>();
  readonly #workFolder: string;

  constructor(workFolder: string) {
    this.#workFolder = workFolder;
  }

  /** Takes in an event, and returns a line on what the agent is doing, if the event tells. */
  read(event: CliEvent): string | undefined {
    switch (event.type) {
      case 'system':
        return this.#system(event);
      case 'assistant':
        return this.#assistant(event);
      case 'user':
        return this.#toolResults(event);
      case 'rate_limit_event': {
        const { status, resetsAt } = event.rate_limit_info;
        this.usageLimit = status === 'rejected' ? { resetsAt } : undefined;
        return undefined;
      }
      case 'result':
        this.result = event;
        for (const { tool_name, tool_use_id, tool_input } of event.permission_denials ?? []) {
          this.#deny(tool_use_id, { tool: tool_name, target: targetOf(tool_input) });
        }
        return undefined;
    }
  }

  #system(event: Extract<CliEvent, { type: 'system' }>): string | undefined {
    if (event.subtype === 'init') {
      this.sessionId = event.session_id;
      this.model = event.model;
    }
    if (event.subtype === 'api_retry') return `The API failed (${event.error}); trying again`;
    if (event.subtype !== 'permission_denied') return undefined;
    const call = this.#openCalls.get(event.tool_use_id ?? '');
    const denied = this.#deny(
      event.tool_use_id,
      call ?? { tool: event.tool_name ?? '', target: '' },
    );
    return `Denied: ${denied.tool} ${denied.target}`;
  }

  #assistant(event: Extract<CliEvent, { type: 'assistant' }>): string | undefined {
    const blocks = event.message.content;
    const text = blocks.map((block) => block.text ?? '').join('');
    if (event.parent_tool_use_id === undefined) {
      this.apiError = event.error === undefined ? undefined : { marker: event.error, text };
      if (text && !this.apiError) this.lastText = text;
    }
    let activity = text.trim() || undefined;
    for (const { type, id = '', name = '', input } of blocks) {
      if (type !== 'tool_use') continue;
      const call = { tool: name, target: targetOf(input) };
      if (this.#openCalls.size < MAX_LISTED) this.#openCalls.set(id, call);
      activity = `${call.tool} ${call.target}`;
    }
    return activity;
  }

  #toolResults(event: Extract<CliEvent, { type: 'user' }>): undefined {
    const changed = [event.tool_use_result?.filePath];
    for (const { tool_use_id = '', is_error } of event.message.content) {
      const call = this.#openCalls.get(tool_use_id);
      this.#openCalls.delete(tool_use_id);
      // A subagent's results come without `tool_use_result`.
      if (call && !is_error && EDIT_TOOLS.includes(call.tool)) changed.push(call.target);
    }
    for (const path of changed) {
      if (path && this.filesChanged.size < MAX_LISTED) {
        this.filesChanged.add(resolve(this.#workFolder, path));
      }
    }
    return undefined;
  }

  #deny(id: string | undefined, call: DeniedCall): DeniedCall {
    const denied = { tool: call.tool, target: clip(call.target, 300) };
    if (this.denied.size < MAX_LISTED) this.denied.set(id ?? JSON.stringify(denied), denied);
    return denied;
  }
}

function targetOf(input: Record<string, unknown> = {}): string {
  const target = TARGET_KEYS.map((key) => input[key]).find((value) => typeof value === 'string');
  return clip(target ?? '', 4096);
}

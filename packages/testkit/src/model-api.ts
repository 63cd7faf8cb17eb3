import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { onCleanUp } from './clean-up.ts';

/** What the scripted model does with one request. */
export interface Turn {
  say?: string;
  /** Tool calls, as `[name, input]`. */
  use?: [string, object][];
  /** An HTTP failure instead of an answer. */
  fail?: { status: number; type?: string; message?: string };
  headers?: Record<string, string>;
  outputTokens?: number;
}

/** A request of the agent's loop. */
export interface ModelRequest {
  model: string;
  system: string;
  tools: string[];
  /** All text that was sent as the user's, oldest first. */
  prompt: string;
  /** The results of the conversation's tool calls, oldest first. */
  toolResults: string[];
  /** How many times the model has answered in this conversation. */
  step: number;
}

/** Turns in the order of requests, the last repeating; or a function, which may wait. */
export type Script = Turn[] | ((request: ModelRequest, index: number) => Turn | Promise<Turn>);

type Content = string | { type: string; text?: string; content?: Content }[];
interface Body {
  model: string;
  stream?: boolean;
  system?: Content;
  tools?: { name: string }[];
  messages: { role: string; content: Content }[];
}

/** Serves a scripted Messages API on loopback. */
export async function startModelApi(
  script: Script,
): Promise<{ url: string; requests: ModelRequest[] }> {
  const requests: ModelRequest[] = [];
  const turnFor = (body: Body): Turn | Promise<Turn> => {
    const request = summarise(body);
    const index = requests.push(request) - 1;
    if (typeof script === 'function') return script(request, index);
    return script[index] ?? script.at(-1) ?? {};
  };
  const handle = async (request: IncomingMessage, response: ServerResponse) => {
    if (!/^\/v1\/messages(\?|$)/.test(request.url ?? '')) return response.writeHead(404).end();
    const body = (await json(request)) as Body;
    return answer(response, body, await turnFor(body));
  };
  const server = createServer((request, response) => {
    handle(request, response).catch((error) => {
      if (request.complete) console.error('The model script failed:', error);
      response.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onCleanUp(() => server.close().closeAllConnections());
  const { port } = server.address() as { port: number };
  return { url: `http://127.0.0.1:${port}`, requests };
}

function summarise({ model, system = '', tools = [], messages }: Body): ModelRequest {
  const sent = messages.filter(({ role }) => role !== 'assistant').map(({ content }) => content);
  const blocks = sent.flatMap((content) => (typeof content === 'string' ? [] : content));
  return {
    model,
    system: textOf(system),
    tools: tools.map(({ name }) => name),
    prompt: sent.map(textOf).filter(Boolean).join('\n'),
    toolResults: blocks.flatMap((block) =>
      block.type === 'tool_result' ? [textOf(block.content ?? '')] : [],
    ),
    step: messages.length - sent.length,
  };
}

function textOf(content: Content): string {
  if (typeof content === 'string') return content;
  return content.flatMap(({ text }) => text ?? []).join('\n');
}

function answer(response: ServerResponse, body: Body, turn: Turn): ServerResponse {
  const reply = (status: number, type: string, text: string) =>
    response.writeHead(status, { 'content-type': type, ...turn.headers }).end(text);
  if (turn.fail) {
    const { status, type = 'api_error', message = 'Scripted failure' } = turn.fail;
    const failure = { type: 'error', error: { type, message } };
    return reply(status, 'application/json', JSON.stringify(failure));
  }
  const message = toMessage(turn, body.model);
  if (!body.stream) return reply(200, 'application/json', JSON.stringify(message));
  const frames = toEvents(message).map(
    (event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`,
  );
  return reply(200, 'text/event-stream', frames.join(''));
}

function toMessage({ say, use = [], outputTokens = 20 }: Turn, model: string) {
  const id = (prefix: string) => `${prefix}_${randomUUID().replaceAll('-', '')}`;
  const calls = use.map(([name, input]) => ({ type: 'tool_use', id: id('toolu'), name, input }));
  return {
    ...{ id: id('msg'), type: 'message', role: 'assistant', model },
    content: [...(say === undefined ? [] : [{ type: 'text', text: say }]), ...calls],
    stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn',
    usage: { input_tokens: 100, output_tokens: outputTokens },
  };
}

function toEvents({ content, stop_reason, ...message }: ReturnType<typeof toMessage>) {
  const blocks = content.flatMap((block, index) => {
    const [empty, delta] =
      'text' in block
        ? [{ text: '' }, { type: 'text_delta', text: block.text }]
        : [{ input: {} }, { type: 'input_json_delta', partial_json: JSON.stringify(block.input) }];
    return [
      { type: 'content_block_start', index, content_block: { ...block, ...empty } },
      { type: 'content_block_delta', index, delta },
      { type: 'content_block_stop', index },
    ];
  });
  return [
    { type: 'message_start', message: { ...message, content: [] } },
    ...blocks,
    { type: 'message_delta', delta: { stop_reason }, usage: message.usage },
    { type: 'message_stop' },
  ];
}

import assert from 'node:assert';
import { type Answer, connect, type Launch, type Started, serveHttp } from '@tasklane/testkit';
import type { Census } from './processes.ts';

/** Calls a tool. An error reply rejects. */
export type Call = (tool: string, args?: Record<string, unknown>) => Promise<Answer>;

/** One client's way to its server. */
export interface Client {
  /** Runs `work` on one server. Gives undefined if that server was killed before `work` ended. */
  use<T>(work: (call: Call) => Promise<T>): Promise<T | undefined>;
  /** Ends the server as its user would. */
  stop(): Promise<unknown>;
}

/** A client with a stdio server of its own, which it starts again after each kill. */
export function stdioClient(launch: Launch, census: Census) {
  let current = connect('gateway', launch);
  return {
    async use<T>(work: (call: Call) => Promise<T>) {
      const { call, child } = await current;
      return work(strict(call)).catch((error) => {
        // A dying server may fail a call, but not give a wrong result.
        if (child.killed && !(error instanceof assert.AssertionError)) return undefined;
        throw error;
      });
    },
    async kill(signal: NodeJS.Signals) {
      const server = await current;
      current = end(server, census, signal).then(() => connect('gateway', launch));
      await current;
    },
    stop: async () => end(await current, census, 'SIGTERM'),
  };
}

/** Clients that share one HTTP server. */
export async function httpClients(count: number, launch: Launch, census: Census) {
  const server = await serveHttp('gateway', launch);
  const connections = await Promise.all(Array.from({ length: count }, server.connect));
  return connections.map(
    ({ call }): Client => ({
      use: (work) => work(strict(call)),
      stop: () => end(server, census, 'SIGTERM'),
    }),
  );
}

function end({ child, exited }: Started, census: Census, signal: NodeJS.Signals) {
  if (child.exitCode === null && child.signalCode === null) census.note(child.pid);
  child.kill(signal);
  return exited;
}

function strict(call: Call): Call {
  return async (tool, args) => {
    const answer = await call(tool, args);
    if (answer.isError) throw new Error(`${tool} failed: ${answer.text}`);
    return answer;
  };
}

import { hostname } from 'node:os';
import { basename } from 'node:path';
import { digest, TasklaneError } from '@tasklane/base';
import { quote } from 'shlex';
import type { CheckResult, Crew, Watch } from '../../attempt/crew.ts';
import type { Repository } from '../../git/repository.ts';
import type { Workspace } from '../../landing/workspace.ts';
import type { Step } from '../../plan/step.ts';
import type { PlanRunOptions } from '../../run/options.ts';
import type { RunRecord } from '../../run/record.ts';
import { hideLogins, queueAddress } from '../address.ts';
import { connect } from '../connection.ts';
import { GitRemote } from '../git-remote.ts';
import { Presence } from '../presence.ts';
import { commitsOf, type Errand } from '../protocol.ts';
import { unlessAborted, within } from '../waiting.ts';
import { Dispatcher } from './dispatcher.ts';
import { keepLookout } from './lookout.ts';
import { asBefore, receive, salvage } from './results.ts';
import { Shipments } from './shipments.ts';

const ANSWER_MS = 15_000;
const SWEEP_MS = 20_000;
const STOPPED: CheckResult = { failed: { stage: 'own', command: '' }, output: 'It was stopped.' };

/** A crew of workers on other machines. */
export interface RemoteCrew extends Crew {
  /** How many lanes the workers had when it was opened. */
  lanes: number;
  /** Adds to steps what workers did for a run that was cut off. Resolves to what that cost. */
  salvage(steps: Step[], workspace: Workspace): Promise<number>;
  /** Starts to keep the jobs alive, and to tell the run when they can't be served. */
  serve(record: RunRecord): void;
}

/** Reaches a run's queue and remote. `lanesFolder` tells this plan in this checkout from others. */
export async function openRemoteCrew(
  options: PlanRunOptions,
  repository: Repository | undefined,
  lanesFolder: string,
): Promise<RemoteCrew> {
  if (!repository) {
    throw new TasklaneError('no_repository', 'Workers need a git repository, and this is none.');
  }
  const { queue: url = '', remote: remoteName = '' } = options;
  const address = queueAddress(url);
  const owner = `${basename(lanesFolder)}-${digest(`${hostname()} ${lanesFolder}`, 8)}`;
  const remote = new GitRemote(repository, remoteName);
  const shipments = new Shipments(remote, owner);
  const redis = await connect(address);
  const inTime = async <T>(asked: Promise<T>) => {
    const answer = await within(ANSWER_MS, asked);
    if (answer !== undefined) return answer;
    throw new TasklaneError(
      'queue_unreachable',
      `The queue at ${address.shown} has stopped answering.`,
    );
  };
  const reach = async () => {
    const [queue, remoteUrl] = await Promise.all([
      remote.queueName(),
      repository.git.run(['ls-remote', '--get-url', '--', remoteName]),
    ]);
    const presence = new Presence(redis, queue);
    const [since, lanes] = await inTime(Promise.all([presence.now(), presence.lanes()]));
    const dispatcher = new Dispatcher({ redis, presence, queue, owner, since });
    return { presence, lanes, remoteUrl, dispatcher };
  };
  const { presence, lanes, remoteUrl, dispatcher } = await reach().catch((error: unknown) => {
    redis.disconnect();
    throw error;
  });
  let stopLookout = () => {};

  /** Sends an errand until something comes of it. Undefined if it is stopped first. */
  async function send(errand: Errand, watch: Watch) {
    const { arrived, release } = shipments.send(commitsOf(errand));
    try {
      await unlessAborted(watch.signal, arrived);
      while (!watch.signal.aborted) {
        const sent = await dispatcher.send(errand, watch);
        if (sent.reply.type === 'fault')
          throw new TasklaneError('worker_failed', sent.reply.message);
        if (sent.reply.type !== 'dropped') return sent;
      }
      return undefined;
    } finally {
      release();
    }
  }

  return {
    lanes,
    async salvage(steps, workspace) {
      return salvage(steps, await inTime(dispatcher.leftovers()), { shipments, workspace });
    },
    serve(record) {
      const look = () => dispatcher.review().then(() => presence.lanes());
      const shown = { queue: address.shown, remote: quote(hideLogins(remoteUrl)) };
      stopLookout = keepLookout({ ...shown, look }, record);
    },
    async work(order, watch) {
      const sent = await send({ kind: 'work', order }, watch);
      if (sent?.reply.type !== 'worked') return asBefore(order, 'cancelled', 'It was stopped.');
      return receive(shipments, { id: sent.id, order, reply: sent.reply });
    },
    async check(order, watch) {
      const sent = await send({ kind: 'check', order }, watch);
      return sent?.reply.type === 'checked' ? sent.reply.result : STOPPED;
    },
    async close() {
      stopLookout();
      await dispatcher.close();
      redis.disconnect();
      await within(SWEEP_MS, shipments.sweep(dispatcher.unanswered)).finally(() => remote.close());
    },
  };
}

import { hostname } from 'node:os';
import { basename } from 'node:path';
import { explain, TasklaneError } from '@tasklane/base';
import { quote } from 'shlex';
import type { CheckResult, Crew, Watch, WorkOrder, WorkResult } from '../../attempt/crew.ts';
import type { Repository } from '../../git/repository.ts';
import type { PlanRunOptions } from '../../run/options.ts';
import type { RunRecord } from '../../run/record.ts';
import { digest } from '../../text.ts';
import { hideLogins, queueAddress } from '../address.ts';
import { connect } from '../connection.ts';
import { GitRemote } from '../git-remote.ts';
import { Presence } from '../presence.ts';
import { attemptRef, commitsOf, type Errand } from '../protocol.ts';
import { unlessAborted, within } from '../waiting.ts';
import { Dispatcher } from './dispatcher.ts';
import { keepLookout } from './lookout.ts';
import { Shipments } from './shipments.ts';

const SWEEP_MS = 20_000;
const STOPPED: CheckResult = { failed: { stage: 'own', command: '' }, output: 'It was stopped.' };

/** A crew of workers on other machines. */
export interface RemoteCrew extends Crew {
  /** How many lanes the workers had when it was opened. */
  lanes: number;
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
  const reach = async () => {
    const [queue, remoteUrl] = await Promise.all([
      remote.queueName(),
      repository.git.run(['ls-remote', '--get-url', '--', remoteName]),
    ]);
    const presence = new Presence(redis, queue);
    const [since, lanes] = await Promise.all([presence.now(), presence.lanes()]);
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
    serve(record) {
      const look = () => dispatcher.review().then(() => presence.lanes());
      const shown = { queue: address.shown, remote: quote(hideLogins(remoteUrl)) };
      stopLookout = keepLookout({ ...shown, look }, record);
    },
    async work(order, watch) {
      const sent = await send({ kind: 'work', order }, watch);
      if (sent?.reply.type !== 'worked') return asBefore(order, 'cancelled', 'It was stopped.');
      const { result, delivery } = sent.reply;
      const { work, costUsd } = result;
      if (!work || work.commit === order.saved?.commit)
        return { ...result, work: work && order.saved };
      try {
        await shipments.receive(work.commit, attemptRef(owner, sent.id, delivery));
      } catch (error) {
        return { ...asBefore(order, 'internal', explain(error)), costUsd };
      }
      // These are written into the user's folder, so a worker does not get to name other files.
      const given = { ...order.companions, ...order.saved?.edits };
      const edits = Object.entries(work.edits).filter(([path]) => Object.hasOwn(given, path));
      return { ...result, work: { ...work, base: order.commit, edits: Object.fromEntries(edits) } };
    },
    async check(order, watch) {
      const sent = await send({ kind: 'check', order }, watch);
      return sent?.reply.type === 'checked' ? sent.reply.result : STOPPED;
    },
    async close() {
      stopLookout();
      await dispatcher.close();
      redis.disconnect();
      await within(SWEEP_MS, shipments.sweep()).finally(() => remote.close());
    },
  };
}

/** The result of an attempt that leaves its task as it was. */
function asBefore(order: WorkOrder, kind: 'cancelled' | 'internal', message: string): WorkResult {
  const { saved: work, sessionId } = order;
  const failure = { kind, message, remedy: '' };
  return { work, sessionId, failure, hasChanges: false, answer: '', costUsd: 0 };
}

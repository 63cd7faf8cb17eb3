import { parentPort, workerData } from 'node:worker_threads';
import { errorCode, explain, isTasklaneError } from '@tasklane/base';
import type { SearchJob, SearchReply, Watched } from './job.ts';
import { searchFiles } from './search-files.ts';

const pulse: Int32Array = workerData;

const watched: Watched = (match) => {
  Atomics.add(pulse, 0, 1);
  try {
    return match();
  } finally {
    Atomics.add(pulse, 0, 1);
  }
};

function failure(error: unknown): SearchReply {
  const code = isTasklaneError(error) ? error.code : errorCode(error) && 'file_system';
  return { code: code ?? 'search_failed', message: explain(error) };
}

parentPort?.on('message', async (job: SearchJob) => {
  parentPort?.postMessage(await searchFiles(job, watched).catch(failure));
});

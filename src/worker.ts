/** A worker thread of scan/classifier-pool.ts. */
import { workerData } from 'node:worker_threads';
import type { WorkerRequest, WorkerSetup } from './scan/classifier-pool.js';
import { scanFile } from './scan/scan-file.js';

const { port, customRules } = workerData as WorkerSetup;

port.on('message', ({ memory, ends }: WorkerRequest) => {
  const bytes = Buffer.from(memory);
  const results = ends.map((end, index) => scanFile(bytes.subarray(ends[index - 1], end), customRules));
  port.postMessage(results);
});

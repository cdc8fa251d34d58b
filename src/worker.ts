/** A worker thread of sources/classifier-pool.ts. */
import { workerData } from 'node:worker_threads';
import { classify } from './classify/classify.js';
import type { WorkerRequest, WorkerSetup } from './scan/classifier-pool.js';

const { port, memory, customRules } = workerData as WorkerSetup;
const bytes = Buffer.from(memory);

port.on('message', (ends: WorkerRequest) => {
  const results = ends.slice(1).map((end, index) => classify(bytes.subarray(ends[index], end), customRules));
  port.postMessage(JSON.stringify(results));
});

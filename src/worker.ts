/** A worker thread of scan/classifier-pool.ts. */
import { workerData } from 'node:worker_threads';
import type { WorkerRequest, WorkerSetup } from './scan/classifier-pool.js';
import { scanFile } from './scan/scan-file.js';

const { port, customRules } = workerData as WorkerSetup;

port.on('message', ({ memory, files }: WorkerRequest) => {
  const bytes = Buffer.from(memory);
  const results = files.map(({ from, to, address }) =>
    scanFile(bytes.subarray(from, to), address, customRules),
  );
  // One string crosses to the other thread several times as fast as many small objects do.
  port.postMessage(JSON.stringify(results));
});

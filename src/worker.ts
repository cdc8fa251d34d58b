/** A worker thread of scan/classifier-pool.ts. */
import { workerData } from 'node:worker_threads';
import type { WorkerRequest, WorkerSetup } from './scan/classifier-pool.js';
import { FileScanner, type ScannedLog } from './scan/scan-file.js';

const { port, customRules } = workerData as WorkerSetup;
const scanner = new FileScanner(customRules);

port.on('message', ({ memory, files }: WorkerRequest) => {
  const bytes = Buffer.from(memory);
  const results: ScannedLog[][] = [];
  for (const { from, to, address } of files)
    scanner.scan(bytes.subarray(from, to), address, (logs) => results.push(logs));
  scanner.flush();
  // One string crosses to the other thread several times as fast as many small objects do.
  port.postMessage(JSON.stringify(results));
});

/**
 * Classifies logs on worker threads once there are many. When every worker is busy, this thread does the log itself,
 * which balances the load and means that reading never waits for a worker. A pool library answers through the event
 * loop, so reading would have to wait for it. With tinypool, a large run is slower and takes more memory.
 */
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { MessageChannel, receiveMessageOnPort, Worker, type MessagePort } from 'node:worker_threads';
import type { CustomRule } from '../classify/rule.js';
import { messageOf } from '../util/errors.js';
import { builtFile } from '../util/files.js';
import { FileScanner, type Done, type LogAddress, type ScannedLog } from './scan-file.js';

export interface WorkerSetup {
  port: MessagePort;
  customRules: readonly CustomRule[];
}

/** Files one after another in one piece of memory. The reply has each file's logs. */
export interface WorkerRequest {
  memory: ArrayBuffer;
  files: { from: number; to: number; address: LogAddress }[];
}

const LOGS_BEFORE_WORKERS = 500;
/** More cannot be kept busy by the one thread that unpacks. */
const MOST_WORKERS = 3;
const REQUEST_BYTES = 1024 * 1024;
const MOST_REQUESTS = 8;

export class ClassifierPool {
  private threads: WorkerThread[] = [];
  private logs = 0;

  private readonly scanner: FileScanner;

  constructor(private readonly customRules: readonly CustomRule[]) {
    this.scanner = new FileScanner(customRules);
  }

  /** `done` may be called later, and out of order: at the latest in `drain`. */
  classify(bytes: Buffer, address: LogAddress, done: Done): void {
    if (++this.logs === LOGS_BEFORE_WORKERS) {
      const length = Math.min(MOST_WORKERS, availableParallelism() - 1);
      this.threads = Array.from({ length }, () => new WorkerThread(this.customRules));
    }
    if (!this.threads.some((thread) => thread.take(bytes, address, done)))
      this.scanner.scan(bytes, address, done);
  }

  /** Throws if a worker has died, since the logs that it had are lost. */
  async drain(): Promise<void> {
    this.scanner.flush();
    for (const thread of this.threads) await thread.drain();
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.close()));
  }
}

class WorkerThread {
  private readonly worker: Worker;
  private readonly port: MessagePort;
  /** Who waits for each request that was sent, the oldest first. */
  private readonly sent: Done[][] = [];
  private filling?: { bytes: Buffer<ArrayBuffer>; files: WorkerRequest['files']; waiting: Done[] };
  private failure?: unknown;

  constructor(customRules: readonly CustomRule[]) {
    const { port1, port2 } = new MessageChannel();
    const workerData: WorkerSetup = { port: port2, customRules };
    this.port = port1;
    this.worker = new Worker(builtFile('worker', 'index.js'), {
      workerData,
      transferList: [port2],
      execArgv: [],
      // Nothing outlives its log there, and V8's default would take 150 MB.
      resourceLimits: { maxYoungGenerationSizeMb: 24 },
    });
    this.worker.on('error', (error: unknown) => (this.failure = error));
    this.worker.on('exit', () => (this.failure ??= 'it exited'));
  }

  take(bytes: Buffer, address: LogAddress, done: Done): boolean {
    if (bytes.length > REQUEST_BYTES || this.failure !== undefined) return false;
    if ((this.filling?.files.at(-1)?.to ?? 0) + bytes.length > REQUEST_BYTES) this.send();
    if (!this.filling) {
      this.collect();
      if (this.sent.length === MOST_REQUESTS) return false;
      this.filling = { bytes: Buffer.allocUnsafeSlow(REQUEST_BYTES), files: [], waiting: [] };
    }
    const { files, waiting } = this.filling;
    const from = files.at(-1)?.to ?? 0;
    this.filling.bytes.set(bytes, from);
    files.push({ from, to: from + bytes.length, address });
    waiting.push(done);
    return true;
  }

  async drain(): Promise<void> {
    this.send();
    this.collect();
    while (this.sent.length > 0) {
      if (this.failure !== undefined) {
        this.sent.length = 0;
        throw new Error(
          `a worker thread failed (${messageOf(this.failure)}), and some logs were not read. Install crater-triage again.`,
        );
      }
      await sleep(1);
      this.collect();
    }
  }

  async close(): Promise<void> {
    this.port.close();
    await this.worker.terminate();
  }

  private send(): void {
    if (!this.filling) return;
    const request: WorkerRequest = { memory: this.filling.bytes.buffer, files: this.filling.files };
    this.port.postMessage(request, [request.memory]);
    this.sent.push(this.filling.waiting);
    this.filling = undefined;
  }

  private collect(): void {
    for (let reply; (reply = receiveMessageOnPort(this.port));) {
      const results = JSON.parse(reply.message as string) as ScannedLog[][];
      this.sent.shift()?.forEach((done, index) => done(results[index] ?? []));
    }
  }
}

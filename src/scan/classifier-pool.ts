/**
 * Classifies logs on worker threads once there are many. When every worker is busy, this thread does the log itself,
 * which balances the load and means that reading never waits for a worker. A pool library answers through the event
 * loop, so reading would have to wait for it. With tinypool, a large run is slower and takes more memory.
 */
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { MessageChannel, receiveMessageOnPort, Worker, type MessagePort } from 'node:worker_threads';
import type { CustomRule } from '../classify/rule.js';
import { builtFile } from '../util/built-file.js';
import { messageOf } from '../util/errors.js';
import { scanFile, type ScannedLog } from './scan-file.js';

export interface WorkerSetup {
  port: MessagePort;
  customRules: readonly CustomRule[];
}

/** Files one after another, and where each ends. The reply has each file's logs. */
export interface WorkerRequest {
  memory: ArrayBuffer;
  ends: number[];
}

type Done = (logs: ScannedLog[]) => void;

/** Most passes never come here, so this many show that the run is large. */
const LOGS_BEFORE_WORKERS = 200;
/** More cannot be kept busy by the one thread that unpacks. */
const MOST_WORKERS = 3;
const REQUEST_BYTES = 1024 * 1024;
const MOST_REQUESTS = 8;

export class ClassifierPool {
  private threads: WorkerThread[] = [];
  private logs = 0;

  constructor(private readonly customRules: readonly CustomRule[]) {}

  /** `done` may be called later, and out of order: at the latest in `drain`. */
  classify(bytes: Buffer, done: Done): void {
    if (++this.logs === LOGS_BEFORE_WORKERS) {
      const length = Math.min(MOST_WORKERS, availableParallelism() - 1);
      this.threads = Array.from({ length }, () => new WorkerThread(this.customRules));
    }
    if (!this.threads.some((thread) => thread.take(bytes, done))) done(scanFile(bytes, this.customRules));
  }

  /** Throws if a worker has died, since the logs that it had are lost. */
  async drain(): Promise<void> {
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
  private filling?: { bytes: Buffer<ArrayBuffer>; ends: number[]; waiting: Done[] };
  private fault?: unknown;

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
    this.worker.on('error', (error: unknown) => (this.fault = error));
    this.worker.on('exit', () => (this.fault ??= 'it exited'));
  }

  take(bytes: Buffer, done: Done): boolean {
    if (bytes.length > REQUEST_BYTES || this.fault !== undefined) return false;
    if ((this.filling?.ends.at(-1) ?? 0) + bytes.length > REQUEST_BYTES) this.send();
    if (!this.filling) {
      this.collect();
      if (this.sent.length === MOST_REQUESTS) return false;
      this.filling = { bytes: Buffer.allocUnsafeSlow(REQUEST_BYTES), ends: [], waiting: [] };
    }
    const { ends, waiting } = this.filling;
    const from = ends.at(-1) ?? 0;
    this.filling.bytes.set(bytes, from);
    ends.push(from + bytes.length);
    waiting.push(done);
    return true;
  }

  async drain(): Promise<void> {
    this.send();
    this.collect();
    while (this.sent.length > 0) {
      if (this.fault !== undefined) {
        this.sent.length = 0;
        throw new Error(
          `a worker thread failed (${messageOf(this.fault)}), and some logs were not read. Install crater-triage again.`,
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
    const request: WorkerRequest = { memory: this.filling.bytes.buffer, ends: this.filling.ends };
    this.port.postMessage(request, [request.memory]);
    this.sent.push(this.filling.waiting);
    this.filling = undefined;
  }

  private collect(): void {
    for (let reply; (reply = receiveMessageOnPort(this.port));) {
      const results = reply.message as ScannedLog[][];
      this.sent.shift()?.forEach((done, index) => done(results[index] ?? []));
    }
  }
}

/**
 * Classifies logs on worker threads once an input proves large. When every worker is busy, this thread does the log
 * itself, which balances the load and means that nothing ever waits for a worker.
 */
import { availableParallelism } from 'node:os';
import { MessageChannel, receiveMessageOnPort, Worker, type MessagePort } from 'node:worker_threads';
import { classify, type ClassifiedLog } from '../classify/classify.js';
import type { CustomRule } from '../classify/rule.js';
import { builtFile } from '../util/built-file.js';

export interface WorkerSetup {
  port: MessagePort;
  memory: SharedArrayBuffer;
  customRules: readonly CustomRule[];
}

/** Where the first log begins in the shared memory, then where each ends. The reply is their results as JSON. */
export type WorkerRequest = number[];

type Done = (log: ClassifiedLog | undefined) => void;

/** A log in shared memory. It does not hold the bytes that it came in, so those are freed young. */
interface Job {
  from: number;
  to: number;
  done: Done;
}

/** Starting a worker takes about as long as this many logs do. */
const LOGS_BEFORE_WORKERS = 1000;
/** More cannot be kept busy by the one thread that unpacks. */
const MOST_WORKERS = 3;
const SLOT_BYTES = 1024 * 1024;
const SLOTS = 6;

export class ClassifierPool {
  private helpers: Helper[] = [];
  private logs = 0;

  constructor(private readonly customRules: readonly CustomRule[]) {}

  /** `done` may be called later, and out of order: at the latest in `drain`. */
  classify(bytes: Buffer, done: Done): void {
    if (++this.logs === LOGS_BEFORE_WORKERS) {
      this.helpers = Array.from(
        { length: Math.min(MOST_WORKERS, availableParallelism() - 1) },
        () => new Helper(this.customRules),
      );
    }
    if (!this.helpers.some((helper) => helper.take(bytes, done))) done(classify(bytes, this.customRules));
  }

  /** What the workers have not finished is done here, so a worker that died loses nothing. */
  drain(): void {
    for (const { bytes, done } of this.helpers.flatMap((helper) => helper.giveBack()))
      done(classify(bytes, this.customRules));
  }

  async close(): Promise<void> {
    await Promise.all(this.helpers.map((helper) => helper.close()));
  }
}

/** One worker, fed through a ring of slots in shared memory. */
class Helper {
  private readonly memory = Buffer.from(new SharedArrayBuffer(SLOTS * SLOT_BYTES));
  private readonly worker: Worker;
  private readonly port: MessagePort;
  /** The jobs of each slot that was sent, the oldest first. */
  private readonly sent: Job[][] = [];
  private filling: Job[] = [];
  private slot = 0;

  constructor(customRules: readonly CustomRule[]) {
    const { port1, port2 } = new MessageChannel();
    const workerData: WorkerSetup = { port: port2, memory: this.memory.buffer, customRules };
    this.port = port1;
    this.worker = new Worker(builtFile('worker', 'index.js'), {
      workerData,
      transferList: [port2],
      execArgv: [],
      // Nothing outlives its log there, and V8's default would take 150 MB.
      resourceLimits: { maxYoungGenerationSizeMb: 24 },
    });
    this.worker.on('error', () => undefined);
  }

  take(bytes: Buffer, done: Done): boolean {
    if (bytes.length === 0 || bytes.length > SLOT_BYTES) return false;
    if (this.end + bytes.length > (this.slot + 1) * SLOT_BYTES || this.filling.length >= 1000) this.send();
    if (this.filling.length === 0) this.collect();
    if (this.sent.length === SLOTS) return false;
    const from = this.end;
    const to = from + bytes.length;
    // Into shared memory, `copy` and `set` go a byte at a time.
    this.memory.fill(bytes, from, to);
    this.filling.push({ from, to, done });
    return true;
  }

  /** The jobs that have no result yet. Their slots stay taken until the worker answers. */
  giveBack(): { bytes: Buffer; done: Done }[] {
    this.collect();
    const jobs = [...this.sent, this.filling].flatMap((slot) => slot.splice(0));
    return jobs.map(({ from, to, done }) => ({ bytes: this.memory.subarray(from, to), done }));
  }

  async close(): Promise<void> {
    this.port.close();
    await this.worker.terminate();
  }

  private get end(): number {
    return this.filling.at(-1)?.to ?? this.slot * SLOT_BYTES;
  }

  private send(): void {
    const request: WorkerRequest = [this.slot * SLOT_BYTES, ...this.filling.map(({ to }) => to)];
    this.port.postMessage(request);
    this.sent.push(this.filling);
    this.slot = (this.slot + 1) % SLOTS;
    this.filling = [];
  }

  /** Polled, since reading a folder never yields to the event loop. */
  private collect(): void {
    for (let reply; (reply = receiveMessageOnPort(this.port));) {
      const results = JSON.parse(reply.message as string) as (ClassifiedLog | null)[];
      this.sent.shift()?.forEach(({ done }, index) => done(results[index] ?? undefined));
    }
  }
}

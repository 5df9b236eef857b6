/** Calls to a worker thread. They go to the default export of its script. */

import { Tinypool } from 'tinypool';

/** It starts at the first call, and again at the first after it has ended. */
export class Thread<Question, Answer> {
  readonly #script: URL;
  readonly #data: unknown;
  #pool?: Tinypool;

  /** `name` is an entry point in scripts/build.js. */
  constructor(name: string, data?: unknown) {
    this.#script = new URL(`${name}.js`, import.meta.url);
    this.#data = data;
  }

  call(question: Question): Promise<Answer> {
    this.#pool ??= new Tinypool({
      filename: this.#script.href,
      workerData: this.#data,
      // The script needs none of the loaders and flags that the host was started with.
      execArgv: [],
      // One lasting thread takes all calls as they come, since it holds a table or a database.
      minThreads: 1,
      maxThreads: 1,
      concurrentTasksPerWorker: Infinity,
      useAtomics: false,
      // V8 lets garbage pile up in proportion to these, which by default follow the machine's memory.
      resourceLimits: { maxYoungGenerationSizeMb: 6, maxOldGenerationSizeMb: 256 },
    }).on('error', () => void this.end()); // Calls would wait for ever for a thread that cannot start.
    return this.#pool.run(question) as Promise<Answer>;
  }

  /** Calls that are under way reject. */
  async end(): Promise<void> {
    const pool = this.#pool;
    this.#pool = undefined;
    await pool?.destroy().catch(() => {}); // A thread that fails meanwhile has ended too.
  }
}

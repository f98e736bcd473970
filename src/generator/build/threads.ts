import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import type { RenderAnswer, Rendered, RenderTask } from '#contract/plan.ts'

/** More would only wait for the main thread, which finishes and writes every page. */
const mostThreads = Math.min(availableParallelism(), 3)
/** A new thread renders slowly until it is warm, so it starts only for a queue of this length. */
const queueForAnother = 4
/** A thread has its next task at hand, since the main thread may be busy when it finishes one. */
const tasksAtHand = 2

/** A render makes much short-lived garbage, which is cheaper to collect less often. */
const resourceLimits = { maxYoungGenerationSizeMb: 96 }

interface Job {
  task: RenderTask
  signal?: AbortSignal
  resolve(rendered: Rendered): void
  reject(error: unknown): void
}

const failure = (reason: string) => new Error(`The pages could not be rendered.\n${reason}`)

/** Threads that run the server bundle at `entry`, started as the work calls for them. */
export function openThreads(entry: string) {
  const queue: Job[] = []
  const threads = new Map<Worker, Job[]>()
  let isClosed = false

  function start(): void {
    // The bundle is plain JavaScript, and needs none of this process's loaders.
    const env = { ...process.env, NODE_ENV: 'production', NODE_COMPILE_CACHE: '' }
    const thread = new Worker(entry, {
      execArgv: [],
      env,
      resourceLimits,
    })
    const jobs: Job[] = []
    let reason = 'A thread ended.'
    threads.set(thread, jobs)
    thread.on('message', (answer: RenderAnswer) => {
      const job = jobs.shift()
      deal()
      if ('pages' in answer) job?.resolve(answer)
      else job?.reject(failure(answer.error))
    })
    thread.on('error', (error: Error) => (reason = error.stack ?? error.message))
    thread.on('exit', () => {
      threads.delete(thread)
      for (const job of [...jobs, ...queue.splice(0)]) job.reject(failure(reason))
    })
  }

  function deal(): void {
    if (isClosed) return
    if (threads.size < mostThreads && queue.length >= (threads.size ? queueForAnother : 1)) start()
    for (const [thread, jobs] of threads) {
      while (jobs.length < tasksAtHand) {
        const job = queue.shift()
        if (!job) return
        if (job.signal?.aborted) job.reject(job.signal.reason)
        else {
          jobs.push(job)
          thread.postMessage(job.task)
        }
      }
    }
  }

  // It loads the bundle while the first brand is planned.
  start()

  return {
    /** A task that no thread has yet is dropped once `signal` aborts. */
    run: (task: RenderTask, signal?: AbortSignal) =>
      new Promise<Rendered>((resolve, reject) => {
        if (isClosed) return reject(failure('The renderer is closed.'))
        queue.push({ task, signal, resolve, reject })
        deal()
      }),
    async close(): Promise<void> {
      isClosed = true
      await Promise.all([...threads.keys()].map((thread) => thread.terminate()))
    },
  }
}

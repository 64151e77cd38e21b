/**
 * Runs each request in a worker. A static host cannot give workers shared memory, so a busy one cannot be told
 * anything: it is cancelled by being ended. A module is fetched when it is first needed and compiled once, which
 * makes a new worker cheap.
 */

import { signal } from "@preact/signals";
import files from "../../generated/files_bg.wasm?url";
import puzzles from "../../generated/puzzles_bg.wasm?url";
import questions from "../../generated/questions_bg.wasm?url";
import { type Module, MODULES, type News, type Order, type Reply, type Request, type Task } from "./protocol";

const ADDRESSES: Record<Module, string> = { files, puzzles, questions };
const MOST_IDLE = 4;
/** Cancelled work that ends this soon keeps its worker. */
const GRACE_MILLISECONDS = 60;
/** A worker never gives memory back, so one that has worked this long is not kept. */
const LONG_MILLISECONDS = 1500;

const idle: Worker[] = [];
const compiled: Partial<Record<Module, Promise<WebAssembly.Module | null>>> = {};

/** Whether a module or the worker has failed to load. */
export const isUnloaded = signal(false);
/** Work that is in view starts again when this changes. */
export const loads = signal(0);

export function loadAgain(): void {
  isUnloaded.value = false;
  loads.value++;
}

function compile(name: Module): Promise<WebAssembly.Module | null> {
  return (compiled[name] ??= fetch(ADDRESSES[name])
    .then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes))
    .catch(() => {
      compiled[name] = undefined;
      return null;
    }));
}

function unloaded(): News<never> {
  isUnloaded.value = true;
  return { fault: { field: null, code: "unloaded" } };
}

export interface Errand<T extends Task> {
  signal: AbortSignal;
  hear?: (news: News<Reply<T>>) => void;
  file?: Uint8Array;
}

/** Gives the reply or the fault; or nothing, if it is cancelled. */
export async function run<T extends Task>(task: T, request: Request<T>, errand: Errand<T>): Promise<News<Reply<T>>> {
  const { signal, hear, file = new Uint8Array() } = errand;
  const name = MODULES[task];
  const module = await compile(name);
  if (signal.aborted) return {};
  if (!module) return unloaded();
  const worker = idle.pop() ?? new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const started = performance.now();
  return new Promise((resolve) => {
    let grace: number | undefined;
    const cancel = (): void => {
      grace = window.setTimeout(() => end({}, false), GRACE_MILLISECONDS);
    };
    const end = (news: News<Reply<T>>, isSound: boolean): void => {
      clearTimeout(grace);
      signal.removeEventListener("abort", cancel);
      if (isSound && idle.length < MOST_IDLE && performance.now() - started < LONG_MILLISECONDS) idle.push(worker);
      else worker.terminate();
      resolve(signal.aborted ? {} : news);
    };
    signal.addEventListener("abort", cancel);
    worker.onerror = (event): void => {
      event.preventDefault();
      // A script that did not arrive gives a plain event.
      end(event instanceof ErrorEvent ? { fault: { field: null, code: "crash" } } : unloaded(), false);
    };
    worker.onmessage = ({ data }: MessageEvent<string>): void => {
      const news = JSON.parse(data) as News<Reply<T>>;
      if ("reply" in news || "fault" in news) end(news, true);
      else if (!signal.aborted) hear?.(news);
    };
    worker.postMessage({ name, module, request: JSON.stringify({ [task]: request }), file } satisfies Order);
  });
}

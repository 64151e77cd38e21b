/** Work that follows what a component shows. What was found for one key is never given for another. */

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { loads, run } from "./pool";
import type { News, Reply, Request, Task } from "./protocol";

export interface Handle {
  isWorking: boolean;
  isCancelled: boolean;
  /** As `performance.now` gives it. */
  started: number;
  cancel: () => void;
  restart: () => void;
}

type Work<S> = (signal: AbortSignal, publish: (found: Partial<S>) => void) => Promise<void>;

/** Starts `work` whenever `key` changes, unless that is null. */
export function useJob<S extends object>(key: string | null, work: Work<S>): Partial<S> & Handle {
  const [restarts, setRestarts] = useState(0);
  const round = restarts + loads.value;
  const started = useMemo(() => performance.now(), [key, round]);
  const [known, setKnown] = useState({ key, round, found: {} as Partial<S>, isOver: false, isCancelled: false });
  const cancel = useRef((): void => {});
  useEffect(() => {
    if (key === null) return;
    const controller = new AbortController();
    let now = { key, round, found: {}, isOver: false, isCancelled: false };
    const update = (change: Partial<typeof now>): void => {
      if (!controller.signal.aborted) setKnown((now = { ...now, ...change }));
    };
    const finish = (isCancelled: boolean): void => {
      update({ isOver: true, isCancelled });
      controller.abort();
    };
    update({});
    cancel.current = (): void => finish(true);
    void work(controller.signal, (found) => update({ found: { ...now.found, ...found } })).then(() => finish(false));
    return (): void => controller.abort();
  }, [key, round]);
  const current = known.key === key && known.round === round ? known : undefined;
  return {
    ...(current?.found ?? ({} as Partial<S>)),
    isWorking: key !== null && !current?.isOver,
    isCancelled: current?.isCancelled ?? false,
    started,
    cancel: () => cancel.current(),
    restart: () => setRestarts(restarts + 1),
  };
}

export type Run<T extends Task> = News<Reply<T>> & Handle;

export function useTask<T extends Task>(task: T, request: Request<T> | null): Run<T> {
  return useJob<News<Reply<T>>>(request && JSON.stringify(request), async (signal, publish) => {
    if (request) publish(await run(task, request, { signal, hear: publish }));
  });
}

/** The latest value that there was, for as long as `key` stays the same. */
export function useLatest<V>(value: V | null | undefined, key = ""): V | undefined {
  const latest = useRef<{ key: string; value?: V }>({ key });
  latest.current = { key, value: value ?? (latest.current.key === key ? latest.current.value : undefined) };
  return latest.current.value;
}

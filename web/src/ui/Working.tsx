import { RotateCw, Square } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Handle } from "../solver/hooks";
import type { Progress } from "../solver/protocol";
import { duration, words } from "../words";
import { Button } from "./controls";

export type Job = Handle & { progress?: Progress };

/** Before this, the share that is done says little about the rest. */
const SETTLING_SECONDS = 1;

/** The time that is left if that can be told, and otherwise the time so far. */
export function useEstimate({ isWorking, started, progress }: Job): string {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = isWorking ? setInterval(() => setTick(performance.now()), 1000) : undefined;
    return (): void => clearInterval(timer);
  }, [isWorking]);
  const [t, seconds] = [words.value.work, (performance.now() - started) / 1000];
  if (seconds < SETTLING_SECONDS) return t.working;
  // A search for the best does not know how near its proof is.
  const done = progress?.bound ? 0 : (progress?.fraction ?? 0);
  return done > 0 && done < 1 ? t.left(duration((seconds * (1 - done)) / done)) : t.soFar(duration(seconds));
}

/** The progress of long work, and the button that cancels it. It fades in, so quick work never shows it. */
export function Working({ job }: { job: Job }): JSX.Element | null {
  const [t, estimate] = [words.value.work, useEstimate(job)];
  if (job.isCancelled) {
    return (
      <div class="working">
        <span>{t.cancelled}</span>
        <Button icon={RotateCw} label={t.restart} onClick={job.restart} />
      </div>
    );
  }
  if (!job.isWorking) return null;
  const share = (!job.progress?.bound && job.progress?.fraction) || undefined;
  return (
    <div class="working busy">
      <progress key={share === undefined} aria-label={t.working} value={share} />
      <span>{estimate}</span>
      <Button icon={Square} label={t.cancel} onClick={job.cancel} />
    </div>
  );
}

import { RotateCw, Square } from "lucide-preact";
import type { JSX } from "preact";
import type { Handle } from "../solver/hooks";
import type { Progress } from "../solver/protocol";
import { grouped, words } from "../words";
import { Button } from "./controls";

/** The progress of long work, and the button that cancels it. It fades in, so quick work never shows it. */
export function Working({ job }: { job: Handle & { progress?: Progress } }): JSX.Element | null {
  const [t, progress] = [words.value.work, job.progress];
  if (job.isCancelled) {
    return (
      <div class="working">
        <span>{t.cancelled}</span>
        <Button icon={RotateCw} label={t.restart} onClick={job.restart} />
      </div>
    );
  }
  if (!job.isWorking) return null;
  const bounds = progress?.bound && t.bounds(progress.best, progress.bound);
  const share = !bounds && progress?.fraction ? progress.fraction : undefined;
  const steps = progress?.steps ? t.steps(grouped(progress.steps)) : t.working;
  return (
    <div class="working busy">
      <progress key={share === undefined} aria-label={t.working} value={share} />
      <span>{bounds || (share ? `${Math.floor(100 * share)}%` : steps)}</span>
      <Button icon={Square} label={t.cancel} onClick={job.cancel} />
    </div>
  );
}

/** The level that is being made. The work goes on whatever is in view, and its result overwrites nothing new. */

import { signal } from "@preact/signals";
import { run } from "../solver/pool";
import type { LevelText, News, Request } from "../solver/protocol";
import { isEqual } from "../state/plain";
import { replace, state } from "../state/store";
import type { Job } from "../ui/Working";
import { putLevel } from "./levels";

export const making = signal<(Job & News<LevelText>) | null>(null);
/** A level that is ready, and waits to be opened. */
export const made = signal<LevelText | null>(null);

export const discardMade = (): void => void (made.value = null);

export function openMade(): void {
  const level = made.value;
  if (level) replace((draft) => putLevel(draft, level));
  discardMade();
}

export async function make(request: Request<"make">): Promise<void> {
  const [controller, before] = [new AbortController(), state.value.puzzle];
  const handle = { started: performance.now(), cancel: () => controller.abort(), restart: () => void make(request) };
  making.value = { ...handle, isWorking: true, isCancelled: false };
  const { reply, fault } = await run("make", request, { signal: controller.signal });
  making.value = { ...handle, fault, isWorking: false, isCancelled: controller.signal.aborted };
  if (!reply) return;
  made.value = reply;
  const { view, puzzle } = state.value;
  if (
    view === "puzzles" &&
    isEqual([puzzle.genre, puzzle.text, puzzle.marks], [before.genre, before.text, before.marks])
  ) {
    openMade();
  }
}

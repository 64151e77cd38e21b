/** What has been pasted or dropped, and is waiting to be read. */

import { signal } from "@preact/signals";
import * as v from "valibot";
import { boardText, numbersText } from "../board/data";
import { storedLevel } from "../puzzles/data";
import type { Imported } from "../solver/protocol";
import { schema } from "../state/schema";
import { replace } from "../state/store";

export type Source = { text: string } | { file: File };

export const opening = signal<Source | null>(null);

export const isTyping = ({ target }: Event): boolean =>
  target instanceof HTMLTextAreaElement || (target instanceof HTMLInputElement && target.type === "text");

function sourceOf(data: DataTransfer | null): Source | null {
  const [file, text] = [data?.files[0], data?.getData("text/plain")];
  // A spreadsheet gives a picture of its cells beside their text.
  return text ? { text } : file ? { file } : null;
}

/** Hands `take` whatever is pasted or dropped, unless it is text for a field. */
export function listenForSources(take: (source: Source) => void): void {
  function offer(event: Event, source: Source | null): void {
    if (!source || (isTyping(event) && "text" in source)) return;
    event.preventDefault();
    take(source);
  }
  addEventListener("paste", (event) => offer(event, sourceOf(event.clipboardData)));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    offer(event, file ? { file } : sourceOf(event.dataTransfer));
  });
}

/** A board goes to the lesson in view if it suits that. `place` says which puzzle, if there are several. */
export function adopt({ kind, numbers, puzzles, ...imported }: Imported, place: number): void {
  const board = imported.board && boardText(imported.board);
  replace((state) => {
    const { topic } = state.learn;
    if (state.view === "learn" && topic !== "contests" && kind === "board" && board) {
      const lesson = { ...state.learn[topic], board: board.toUpperCase(), frame: 0 };
      if (v.is(schema.entries.learn.entries[topic], lesson)) return (state.learn[topic] = lesson);
    }
    const [puzzle, { problem }] = [puzzles[place], state.solve];
    state.view = puzzle ? "puzzles" : "solve";
    if (puzzle) return Object.assign(state.puzzle, storedLevel(puzzle));
    if (board !== null) Object.assign(problem, { board, weights: null, prices: null, require: [], forbid: [] });
    if (kind === "weights" || kind === "prices") problem[kind] = numbers && numbersText(numbers);
    state.solve.index = 0;
  });
}

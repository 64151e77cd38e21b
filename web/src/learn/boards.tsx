/** The board of a lesson. */

import { FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { at, type Grid, OPEN, painted, readBoard, writeBoard } from "../board/grid";
import type { Brush } from "../board/useStroke";
import type { Lesson } from "../open/adopt";
import { opening } from "../open/opening";
import { change, state } from "../state/store";
import { Button } from "../ui/controls";
import { words } from "../words";

export const boardOf = (lesson: Lesson): Grid => readBoard(state.value.learn[lesson].board) ?? [[OPEN]];

export function setBoard(lesson: Lesson, board: Grid, group?: unknown): void {
  change(({ learn }) => Object.assign(learn[lesson], { board: writeBoard(board), frame: 0 }), group);
}

/** A stroke turns either symbol into the other. */
export function flipping(lesson: Lesson, one: string, other: string): Brush {
  return (start) => {
    const [symbol, group] = [at(boardOf(lesson), start) === one ? other : one, {}];
    return (cell) => setBoard(lesson, painted(boardOf(lesson), cell, symbol), group);
  };
}

export function PasteBoard(): JSX.Element {
  return <Button icon={FolderOpen} label={words.value.learn.paste} onClick={() => (opening.value = { text: "" })} />;
}

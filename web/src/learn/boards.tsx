/** The board of a lesson. */

import { FolderOpen } from "lucide-preact";
import type { JSX } from "preact";
import { at, type Grid, OPEN, painted, readBoard, writeBoard } from "../board/grid";
import type { Brush } from "../board/useStroke";
import { boardFor, type Lesson } from "../open/adopt";
import { opening } from "../open/opening";
import { EXAMPLES } from "../state/examples";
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

/** The ways to bring in a board of one's own. */
export function OwnBoard({ lesson }: { lesson: Lesson }): JSX.Element {
  const [t, { solve, learn }] = [words.value.learn, state.value];
  const isOwn = Object.values(EXAMPLES).every(({ problem }) => problem.board !== solve.problem.board);
  const ofSolve = isOwn && boardFor(lesson, solve.problem.board);
  return (
    <>
      <Button icon={FolderOpen} label={t.paste} onClick={() => (opening.value = { text: "" })} />
      {ofSolve && ofSolve !== learn[lesson].board && (
        <Button label={t.ofSolve} onClick={() => setBoard(lesson, readBoard(ofSolve) ?? [[OPEN]])} />
      )}
    </>
  );
}

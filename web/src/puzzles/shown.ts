/** What the ways of looking at a level share. */

import { at, holds } from "../board/grid";
import type { Mark } from "../board/Surface";
import type { Run } from "../solver/hooks";
import type { Cell, Clues, Genre, LevelText, PuzzleAnswer, ShownStep } from "../solver/protocol";
import { lookUp } from "../state/plain";
import type { Marks } from "../state/schema";
import { words } from "../words";
import { clueAt } from "./brushes";
import { EMPTY, type Level } from "./level";

export interface Shown {
  genre: Genre;
  /** Null if it is too large to paint. */
  level: Level | null;
  text: LevelText;
  solving: Run<"puzzle">;
  answer: PuzzleAnswer | undefined;
}

/** What is printed at a place of the level, in words. */
export function printedAt(genre: Genre, level: Level, cell: Cell): string[] {
  const [t, clue, room] = [words.value, clueAt(level, cell), at(level.rooms, cell)];
  const { tools, shipParts } = t.puzzle;
  const symbols: Partial<Record<Clues, Partial<Record<string, string>>>> = {
    onWalls: { x: tools.wall },
    stones: { b: tools.black, w: tools.white },
    bits: { 1: tools.black, 2: tools.white },
    bitsAndSigns: { 1: tools.sun, 2: tools.moon },
    trees: { x: tools.tree },
    ships: { ...shipParts, x: tools.water },
  };
  const parts = [
    room && (room === "#" ? t.board.hole : t.puzzle.inRoom(room)),
    clue && (clue === EMPTY ? t.puzzle.noClue : (lookUp(symbols[genre.clues], clue) ?? t.puzzle.clue(clue))),
  ];
  return parts.filter((part) => part !== undefined);
}

/** The cells that a step settles are ringed, and those that it rests on are tinted. */
export function marksOfStep({ chosen, notChosen, reasons }: ShownStep): Mark[] {
  const tinted = [...new Map(reasons.map((cell) => [String(cell), cell])).values()];
  return [
    ...tinted.map((cell): Mark => ({ cell, kind: "reason" })),
    ...[...chosen, ...notChosen].map((cell): Mark => ({ cell, kind: "focus" })),
  ];
}

/** The marks after a step. In Shikaku the cells join the group of their clue. */
export function stepped(marks: Marks, { chosen, notChosen, owner }: ShownStep, genre: Genre): Marks {
  if (genre.mark !== "rectangles") {
    return { ...marks, chosen: [...marks.chosen, ...chosen], notChosen: [...marks.notChosen, ...notChosen] };
  }
  if (!owner) return { ...marks, groups: [...marks.groups, ...chosen.map((cell) => [cell])] };
  return { ...marks, groups: marks.groups.map((group) => (holds(group, owner) ? [...group, ...chosen] : group)) };
}

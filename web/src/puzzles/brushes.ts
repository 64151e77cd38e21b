/** The tools of each genre, and what they do to a level. */

import { at, isSame, painted, unusedLetter } from "../board/grid";
import type { Brush } from "../board/Surface";
import type { Genre } from "../solver/protocol";
import { change, state } from "../state/store";
import { bordersKept, EMPTY, type Level, readLevel, writeLevel } from "./level";

export type Tool = "extend" | "room" | "number" | "wall" | "black" | "white" | "hole" | "erase";

export const CLUE = /^(\d{1,3}|\?)$/;
const HOLE = "#";

export function toolsOf({ clues, hasRooms, hasHoles }: Genre): Tool[] {
  const tools: [Tool, boolean][] = [
    ["extend", hasRooms],
    ["room", hasRooms],
    ["number", clues !== null && clues !== "stones"],
    ["wall", clues === "walls"],
    ["black", clues === "stones"],
    ["white", clues === "stones"],
    ["hole", hasHoles],
    ["erase", clues !== null],
  ];
  return tools.filter(([, suits]) => suits).map(([tool]) => tool);
}

export function setLevel(level: Level, group?: unknown): void {
  change(({ puzzle }) => (puzzle.text = writeLevel(level)), group);
}

/** A stroke that starts on the clue that it paints rubs that out. */
export function brushOf(tool: Tool, number: string, genre: Genre): Brush {
  const current = (): Level | null => readLevel(state.value.puzzle.text, genre);
  return (start) => {
    const level = current();
    const layer = tool === "extend" || tool === "room" || !level?.clues ? "rooms" : "clues";
    const [grid, first] = [level?.[layer] ?? [], at(level?.[layer] ?? null, start)];
    const symbols = {
      extend: first,
      room: unusedLetter(grid),
      number,
      wall: "x",
      black: "b",
      white: "w",
      hole: HOLE,
      erase: EMPTY,
    };
    const symbol = layer === "clues" && symbols[tool] === first ? EMPTY : symbols[tool];
    return (cell) => {
      const now = current();
      if (!now?.[layer] || !symbol || at(now[layer], cell) === symbol || (tool === "number" && !CLUE.test(number)))
        return;
      const borders = bordersKept(now, (other) => layer === "clues" || !isSame(other, cell));
      setLevel({ ...now, borders, [layer]: painted(now[layer], cell, symbol) }, start);
    };
  };
}

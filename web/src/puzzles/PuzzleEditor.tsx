/** The puzzle with its solution, or with two, and the tools that draw it. */

import { BrickWall, Circle, CircleDot, Eraser, Hash, type LucideIcon, Paintbrush, SquarePlus, X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Canvas } from "../board/Canvas";
import { at, holds, LONGEST_SIDE, sides } from "../board/grid";
import { History } from "../board/History";
import type { Cell, Genre, PuzzleAnswer } from "../solver/protocol";
import { Entry, Radios } from "../ui/controls";
import { Alert } from "../ui/messages";
import { words } from "../words";
import { brushOf, CLUE, type Tool, toolsOf } from "./brushes";
import { EMPTY, type Level } from "./level";

const ICONS: Record<Tool, LucideIcon> = {
  extend: Paintbrush,
  room: SquarePlus,
  number: Hash,
  wall: BrickWall,
  black: CircleDot,
  white: Circle,
  hole: X,
  erase: Eraser,
};

/** The cells of paper round a grid. Clues at corners stand beyond it. */
export const marginOf = (genre: Genre): number => (genre.clues === "corners" ? 0.5 : 0.15);

interface Props {
  genre: Genre;
  level: Level | null;
  blank: PuzzleAnswer["blank"] | undefined;
  /** Missing if it is not to be shown. */
  finding: PuzzleAnswer["finding"] | undefined;
}

export function PuzzleEditor({ genre, level, blank, finding }: Props): JSX.Element {
  const [wanted, setTool] = useState<Tool>("extend");
  const [number, setNumber] = useState("1");
  const [t, tools] = [words.value.puzzle, toolsOf(genre)];
  const tool = tools.includes(wanted) ? wanted : (tools[0] ?? wanted);
  const isAtCorners = genre.clues === "corners";
  function describe(cell: Cell): string {
    const [clue, room] = [at(level?.clues ?? null, cell), at(level?.rooms ?? null, cell)];
    const parts = [
      room && (room === "#" ? words.value.board.hole : t.inRoom(room)),
      clue && (clue === EMPTY ? t.noClue : t.clue(clue)),
      !isAtCorners && holds(finding?.cells, cell) && words.value.board.chosen,
      !isAtCorners && holds(finding?.flagged, cell) && t.flagged,
    ];
    return parts.filter(Boolean).join(", ");
  }
  const [rows, cols] = sides(level?.clues ?? level?.rooms ?? []);
  const editing = level && { rows, cols, describe, brush: brushOf(tool, number.trim(), genre) };
  const options = tools.map((value) => ({ value, label: t.tools[value], icon: ICONS[value] }));
  return (
    <>
      <Canvas picture={finding?.picture ?? blank} label={t.picture} editing={editing} margin={marginOf(genre)} />
      {level && (
        <Radios look="tools" label={words.value.tools.title} value={tool} options={options} onChange={setTool} />
      )}
      <div class="row spread">
        <div class="row hint">
          {level && tool === "number" && <Entry label={t.tools.number} value={number} isShort onChange={setNumber} />}
          <span>{level ? t.hints[tool] : words.value.tools.tooLarge(LONGEST_SIDE)}</span>
        </div>
        <History />
      </div>
      {tool === "number" && !CLUE.test(number.trim()) && <Alert text={words.value.errors.clue} />}
    </>
  );
}

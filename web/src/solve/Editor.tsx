/** The board with its answer, and the tools that paint it. */

import { Ban, BrickWall, Coins, Eraser, LayoutDashboard, type LucideIcon, Pin, Tag, Weight, X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Canvas } from "../board/Canvas";
import { at, type Grid, HOLE, holds, isClosed, isLabel, LONGEST_SIDE, readWords, sides, WALL } from "../board/grid";
import { History } from "../board/History";
import type { Editing, Mark } from "../board/Surface";
import type { Answer, Cell } from "../solver/protocol";
import type { Problem } from "../state/schema";
import { Entry, Radios } from "../ui/controls";
import { Alert, Notes } from "../ui/messages";
import { grouped, words } from "../words";
import { brushOf, INKS, type Tool } from "./brushes";

const ICONS: Record<Tool, LucideIcon> = {
  hole: X,
  wall: BrickWall,
  open: Eraser,
  label: Tag,
  room: LayoutDashboard,
  weights: Weight,
  prices: Coins,
  require: Pin,
  forbid: Ban,
};

/** Beyond this side, the library draws blocks of cells. */
const LONGEST_DRAWN = 250;

interface Props {
  problem: Problem;
  /** Null if it is too large to paint. */
  board: Grid | null;
  answer: Answer | undefined;
}

function editingOf(problem: Problem, board: Grid, answer: Answer | undefined): Omit<Editing, "brush"> {
  const [t, [rows, cols]] = [words.value.board, sides(board)];
  const [weights, prices] = [readWords(problem.weights ?? ""), readWords(problem.prices ?? "")];
  const isOpen = (cell: Cell): boolean => !isClosed(at(board, cell) ?? HOLE);
  function describe(cell: Cell): string {
    const symbol = at(board, cell) ?? HOLE;
    if (!isOpen(cell)) return symbol === WALL ? t.wall : t.hole;
    const [weight, price, heat] = [at(weights, cell), at(prices, cell), answer?.heat[cell[0] * cols + cell[1]]];
    const parts = [
      isLabel(symbol) ? t.labelled(symbol) : t.open,
      weight && t.weight(weight),
      price && t.price(price),
      holds(problem.require, cell) && t.required,
      holds(problem.forbid, cell) && t.forbidden,
      holds(answer?.cells, cell) && t.chosen,
      heat && t.heat(grouped(heat)),
    ];
    return parts.filter(Boolean).join(", ");
  }
  const marks = [
    ...problem.require.map((cell): Mark => ({ cell, kind: "required" })),
    ...problem.forbid.map((cell): Mark => ({ cell, kind: "forbidden" })),
  ];
  const tag = (cell: Cell): string => (isOpen(cell) ? `$${at(prices, cell)}` : "");
  return { rows, cols, describe, marks, tag: problem.prices ? tag : undefined };
}

export function Editor({ problem, board, answer }: Props): JSX.Element {
  const [tool, setTool] = useState<Tool>("hole");
  const [inks, setInks] = useState<Partial<Record<Tool, string>>>({ label: "S", weights: "5", prices: "3" });
  const [t, ink] = [words.value.tools, inks[tool]];
  const options = (Object.keys(ICONS) as Tool[]).map((value) => ({ value, label: t.names[value], icon: ICONS[value] }));
  const editing = board && { ...editingOf(problem, board, answer), brush: brushOf(tool, ink?.trim() ?? "") };
  const isScaled = answer?.picture && Math.max(answer.picture.rows, answer.picture.cols) > LONGEST_DRAWN;
  const isInkBad = INKS[tool]?.test(ink?.trim() ?? "") === false;
  return (
    <>
      <Canvas picture={answer?.picture} label={words.value.board.picture} editing={editing} />
      {board && <Radios look="tools" label={t.title} value={tool} options={options} onChange={setTool} />}
      <div class="row spread">
        <div class="row hint">
          {board && ink !== undefined && (
            <Entry label={t.ink} value={ink} isShort onChange={(value) => setInks({ ...inks, [tool]: value })} />
          )}
          <span>{board ? t.hints[tool] : t.tooLarge(LONGEST_SIDE)}</span>
        </div>
        <History />
      </div>
      {isScaled && <Notes notes={[words.value.board.scaled]} />}
      {isInkBad && <Alert text={tool === "label" ? words.value.errors.label : words.value.errors.number} />}
    </>
  );
}

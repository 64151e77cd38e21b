/** The board with its answer, and the tools that paint it. */

import { Ban, BrickWall, Coins, Eraser, LayoutDashboard, type LucideIcon, Pin, Tag, Weight, X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Canvas } from "../board/Canvas";
import { at, type Grid, HOLE, holds, isClosed, isLabel, LONGEST_SIDE, readWords, sides, WALL } from "../board/grid";
import type { Editing, Mark } from "../board/Surface";
import { IS_TOUCHED, Tools } from "../board/Tools";
import type { Answer, Cell } from "../solver/protocol";
import type { Problem } from "../state/schema";
import { Entry } from "../ui/controls";
import { Alert, Notes } from "../ui/messages";
import { grouped, words } from "../words";
import { brushOf, INKS, type Tool, typeOn } from "./brushes";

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
  // The picture has a weight or a count where the label would be.
  const hidesLabels = !!problem.weights || !!answer?.heat.length;
  function tags(cell: Cell): [string?, string?] {
    const [symbol = HOLE, price] = [at(board, cell), at(prices, cell)];
    return isOpen(cell) ? [hidesLabels && isLabel(symbol) ? symbol : undefined, price && `$${price}`] : [];
  }
  return { rows, cols, describe, marks, tags };
}

export function Editor({ problem, board, answer }: Props): JSX.Element {
  const [tool, setTool] = useState<Tool | "look">(IS_TOUCHED ? "look" : "hole");
  const [inks, setInks] = useState<Partial<Record<string, string>>>({ label: "S", weights: "5", prices: "3" });
  const [t, ink] = [words.value.tools, inks[tool]];
  const tools = (Object.keys(ICONS) as Tool[]).map((value) => {
    return { value, label: t.names[value], hint: t.hints[value], icon: ICONS[value] };
  });
  const painting = tool === "look" ? { brush: null } : { brush: brushOf(tool, ink?.trim() ?? ""), type: typeOn(tool) };
  const editing = board && { ...editingOf(problem, board, answer), ...painting };
  const isScaled = answer?.picture && Math.max(answer.picture.rows, answer.picture.cols) > LONGEST_DRAWN;
  const isInkBad = tool !== "look" && INKS[tool]?.test(ink?.trim() ?? "") === false;
  return (
    <>
      <Canvas picture={answer?.picture} label={words.value.board.picture} editing={editing} />
      {board ? (
        <Tools tools={tools} tool={tool} onChange={setTool}>
          {ink !== undefined && (
            <Entry label={t.ink} value={ink} isShort onChange={(value) => setInks({ ...inks, [tool]: value })} />
          )}
        </Tools>
      ) : (
        <Notes notes={[t.tooLarge(LONGEST_SIDE)]} />
      )}
      {isScaled && <Notes notes={[words.value.board.scaled]} />}
      {isInkBad && <Alert text={tool === "label" ? words.value.errors.label : words.value.errors.number} />}
    </>
  );
}

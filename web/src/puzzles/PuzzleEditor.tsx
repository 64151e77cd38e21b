/** The level with its verdict and its solutions, and the tools that draw it. */

import {
  BrickWall,
  Circle,
  CircleDot,
  Equal,
  Eraser,
  Hash,
  type LucideIcon,
  Moon,
  Paintbrush,
  Pencil,
  Ship,
  SquarePlus,
  Sun,
  TreeDeciduous,
  Waves,
  X,
} from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Canvas } from "../board/Canvas";
import { holds, LONGEST_SIDE, sides } from "../board/grid";
import type { Editing } from "../board/Surface";
import { IS_TOUCHED, Tools } from "../board/Tools";
import type { Cell, Finding } from "../solver/protocol";
import { look, state } from "../state/store";
import { AnswerBar } from "../ui/AnswerBar";
import { Check, Entry, Select } from "../ui/controls";
import { Headline } from "../ui/Headline";
import { Alert, Notes, Trouble } from "../ui/messages";
import { Working } from "../ui/Working";
import { words } from "../words";
import { worded } from "../words/messages";
import { brushOf, clueForm, drawingBrush, signStart, type Tool, toolsOf, typeOn } from "./brushes";
import type { Level } from "./level";
import { paddingOf } from "./padding";
import { printedAt, type Shown } from "./shown";

const ICONS: Record<Tool, LucideIcon> = {
  extend: Paintbrush,
  room: SquarePlus,
  number: Hash,
  wall: BrickWall,
  black: CircleDot,
  white: Circle,
  sun: Sun,
  moon: Moon,
  equal: Equal,
  opposite: X,
  tree: TreeDeciduous,
  water: Waves,
  ship: Ship,
  draw: Pencil,
  hole: X,
  erase: Eraser,
};

function Verdict({ finding }: { finding: Finding | null | undefined }): JSX.Element {
  const t = words.value.puzzle;
  if (!finding) return <Headline />;
  const details = {
    unique: t.isUnique,
    many: t.differ(finding.flagged.length),
    none: finding.conflict && worded(finding.conflict),
  };
  return <Headline value={t.verdicts[finding.verdict]}>{details[finding.verdict]}</Headline>;
}

/** It keeps its place whatever the verdict. On a phone it repeats the first solution, beside the second. */
function Comparison({ genre, level, answer }: Shown): JSX.Element {
  const [t, padding] = [words.value.puzzle, paddingOf(genre, level, true)];
  const isMany = answer?.finding?.verdict === "many";
  const [picture, label] = isMany ? [answer.finding?.picture, t.second] : [answer?.blank, t.asPrinted];
  return (
    <div class="comparison">
      <figure class="repeated">
        <Canvas picture={answer?.finding?.picture ?? answer?.blank} label={t.first} padding={padding} />
        <figcaption>{answer?.finding?.verdict !== "none" && t.first}</figcaption>
      </figure>
      <figure>
        <Canvas picture={picture} label={label} panel={isMany ? 1 : 0} padding={padding} />
        <figcaption>{label}</figcaption>
      </figure>
    </div>
  );
}

export function PuzzleEditor(shown: Shown & { drawing: Cell[] | null }): JSX.Element {
  const { genre, level, answer, solving, drawing } = shown;
  const [t, all, { showsSolution }] = [words.value.puzzle, toolsOf(genre), state.value.puzzle];
  const [wanted, setTool] = useState<Tool | "look">(IS_TOUCHED ? "look" : "extend");
  const [inks, setInks] = useState({ number: "1", ship: "o" });
  const tool = wanted === "look" || all.includes(wanted) ? wanted : (all[0] ?? "look");
  const isAtCorners = genre.clues === "atCorners";
  // A nonogram is edited by its picture.
  const finding = showsSolution || tool === "draw" ? answer?.finding : undefined;

  function brush(level: Level): Editing["brush"] {
    if (tool === "look") return null;
    if (tool !== "draw") return brushOf(tool, tool === "ship" ? inks.ship : inks.number.trim(), genre);
    const picture = drawing ?? finding?.cells;
    return picture ? drawingBrush(level, genre, picture) : null;
  }

  function editingOf(level: Level): Editing {
    const [rows, cols] = isAtCorners ? sides(level.clues ?? []) : [level.rows, level.cols];
    function describe(cell: Cell): string {
      const found = [
        holds(finding?.cells, cell) && words.value.board.chosen,
        holds(finding?.flagged, cell) && t.flagged,
      ];
      return [...printedAt(genre, level, cell), ...(isAtCorners ? [] : found)].filter(Boolean).join(", ");
    }
    const start = tool === "equal" || tool === "opposite" ? signStart.value : null;
    const marks = start ? [{ cell: start, kind: "focus" as const }] : [];
    const type = tool === "look" ? undefined : typeOn(genre);
    return { rows, cols, first: genre.margins === "counts" ? -1 : 0, describe, marks, type, brush: brush(level) };
  }

  const hintOf = (tool: Tool): string =>
    tool !== "number"
      ? t.hints[tool]
      : genre.margins === "counts"
        ? t.hints.count
        : genre.clues === "rings"
          ? t.hints.runs
          : t.hints.number;
  const tools = all.map((value) => ({ value, label: t.tools[value], icon: ICONS[value], hint: hintOf(value) }));
  const parts = Object.entries(t.shipParts).map(([value, label]) => ({ value, label }));
  return (
    <>
      <div class="summary">
        {solving.fault ? <Trouble fault={solving.fault} /> : <Verdict finding={answer?.finding} />}
        <div class="aside">
          <Check
            label={t.showSolution}
            value={showsSolution}
            onChange={(value) => look(({ puzzle }) => (puzzle.showsSolution = value))}
          />
          <Working job={solving} />
        </div>
      </div>
      <div class={showsSolution ? "compared" : "alone"}>
        <Canvas
          picture={finding?.picture ?? answer?.blank}
          label={t.picture}
          editing={level && editingOf(level)}
          padding={paddingOf(genre, level, true)}
          isAtCorners={isAtCorners}
        />
        {level ? (
          <Tools tools={tools} tool={tool} onChange={setTool}>
            {tool === "number" && (
              <Entry
                label={t.tools.number}
                value={inks.number}
                isShort
                onChange={(number) => setInks({ ...inks, number })}
              />
            )}
            {tool === "ship" && (
              <Select
                label={t.tools.ship}
                value={inks.ship}
                options={parts}
                onChange={(ship) => setInks({ ...inks, ship })}
              />
            )}
          </Tools>
        ) : (
          <Notes notes={[words.value.tools.tooLarge(LONGEST_SIDE)]} />
        )}
        {showsSolution && <Comparison {...shown} />}
      </div>
      {tool === "number" && !clueForm(genre).test(inks.number.trim()) && <Alert text={words.value.errors.clue} />}
      <Notes notes={answer?.notes} />
      <AnswerBar job={solving} fault={solving.fault}>
        <Verdict finding={answer?.finding} />
      </AnswerBar>
    </>
  );
}

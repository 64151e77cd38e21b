/** What lies over a picture to take strokes, from a pointer or from the keyboard. */

import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Cell } from "../solver/protocol";
import { words } from "../words";
import { isSame } from "./grid";

/** Begins a stroke at a cell, and gives what paints each of its cells, that one included. */
export type Brush = (start: Cell) => (cell: Cell) => void;

export interface Mark {
  cell: Cell;
  kind: "required" | "forbidden" | "focus";
}

export interface Editing {
  rows: number;
  cols: number;
  brush: Brush;
  /** What a cell holds, in words. */
  describe: (cell: Cell) => string;
  marks?: Mark[];
  /** A small text for the corner of a cell. */
  tag?: (cell: Cell) => string | undefined;
}

const ARROWS: Record<string, Cell> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const SHAPES: Record<Mark["kind"], string> = {
  required: "M.08 .08h.84v.84h-.84zM.6 .24l.09 .09l.15 -.17",
  forbidden: "M.5 .18a.32 .32 0 1 0 .001 0zM.27 .73L.73 .27",
  focus: "M.5 .07a.43 .43 0 1 0 .001 0z",
};
/** On a longer side, tags could not be read. */
const LONGEST_TAGGED = 24;

/** The cells after `from`, each sharing an edge with the last, so that a fast stroke has no gaps. */
function way(from: Cell, to: Cell): Cell[] {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.abs(down) + Math.abs(right);
  return Array.from({ length }, (_, before) => {
    const downwards = Math.round(((before + 1) * Math.abs(down)) / length);
    return [from[0] + Math.sign(down) * downwards, from[1] + Math.sign(right) * (before + 1 - downwards)];
  });
}

export function Surface({ rows, cols, brush, describe, marks = [], tag }: Editing): JSX.Element {
  const [wanted, setCursor] = useState<Cell>([0, 0]);
  const stroke = useRef<{ paint: (cell: Cell) => void; last: Cell } | null>(null);
  const [help, t] = [useId(), words.value.board];
  const within = (row: number, col: number): Cell => [
    Math.max(0, Math.min(rows - 1, Math.floor(row))),
    Math.max(0, Math.min(cols - 1, Math.floor(col))),
  ];
  const cursor = within(...wanted);

  function begin(cell: Cell): void {
    stroke.current = { paint: brush(cell), last: cell };
    stroke.current.paint(cell);
  }

  function move(cell: Cell): void {
    if (!isSame(cell, cursor)) setCursor(cell);
    if (!stroke.current) return;
    way(stroke.current.last, cell).forEach(stroke.current.paint);
    stroke.current.last = cell;
  }

  function under(event: PointerEvent): Cell {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    return within(((event.clientY - box.top) / box.height) * rows, ((event.clientX - box.left) / box.width) * cols);
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0 || !event.isPrimary) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    setCursor(under(event));
    begin(under(event));
  }

  function type(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (arrow) {
      if (!event.shiftKey) end();
      else if (!stroke.current) begin(cursor);
      move(within(cursor[0] + arrow[0], cursor[1] + arrow[1]));
    } else if (event.key === " " || event.key === "Enter") {
      begin(cursor);
      end();
    } else return;
    event.preventDefault();
  }

  function end(): void {
    stroke.current = null;
  }

  const tagged = tag && Math.max(rows, cols) <= LONGEST_TAGGED ? rows * cols : 0;
  const reading = t.cell(cursor[0] + 1, cursor[1] + 1, describe(cursor));
  return (
    <div
      class="surface"
      role="application"
      tabIndex={0}
      aria-label={t.editor(rows, cols)}
      aria-describedby={help}
      onPointerDown={press}
      onPointerMove={(event) => event.isPrimary && move(under(event))}
      onLostPointerCapture={end}
      onKeyDown={type}
      onKeyUp={(event) => event.key === "Shift" && end()}
      onBlur={end}
    >
      <svg viewBox={`0 0 ${cols} ${rows}`} aria-hidden="true">
        {Array.from({ length: tagged }, (_, index) => {
          const [row, col] = [Math.floor(index / cols), index % cols];
          return <text transform={`translate(${col + 0.94} ${row + 0.93}) scale(.01)`}>{tag?.([row, col])}</text>;
        })}
        {marks.map(({ cell, kind }) => (
          <g class={`mark ${kind}`} transform={`translate(${cell[1]} ${cell[0]})`}>
            <path class="halo" d={SHAPES[kind]} />
            <path d={SHAPES[kind]} />
          </g>
        ))}
        <rect class="cursor" x={cursor[1]} y={cursor[0]} width="1" height="1" />
      </svg>
      <p class="reading" aria-live="polite">
        {reading}
      </p>
      <p id={help} hidden>
        {t.keys}
      </p>
    </div>
  );
}

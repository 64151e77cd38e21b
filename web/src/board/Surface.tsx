/** What lies over a picture to take strokes, from a pointer or from the keyboard. */

import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Cell } from "../solver/protocol";
import { words } from "../words";
import { isSame } from "./grid";
import { type Brush, useStroke } from "./useStroke";

export interface Mark {
  cell: Cell;
  kind: "required" | "forbidden" | "focus" | "reason";
}

export interface Editing {
  rows: number;
  cols: number;
  /** The first row and column. It is -1 where there are clues beside the grid. */
  first?: number;
  /** Null only looks. */
  brush: Brush | null;
  /** Takes what has been typed on a cell, which is empty for Backspace. Its `group` is for the history. */
  type?: (cell: Cell, typed: string, group: unknown) => void;
  /** What a cell holds, in words. */
  describe: (cell: Cell) => string;
  marks?: Mark[];
  /** Whether the rows and the columns are numbered, to the right and below. */
  hasRulers?: boolean;
  /** Small texts for the top and the bottom of a cell. */
  tags?: (cell: Cell) => [string?, string?];
}

const ARROWS: Record<string, Cell> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const SHAPES: Record<Mark["kind"], string> = {
  required: "M.08 .08h.84v.84h-.84zM.6 .24l.09 .09l.15 -.17",
  forbidden: "M.5 .18a.32 .32 0 1 0 .001 0zM.27 .73L.73 .27",
  focus: "M.5 .07a.43 .43 0 1 0 .001 0z",
  reason: "M.04 .04h.92v.92h-.92z",
};
/** On a longer side, tags could not be read. */
const LONGEST_TAGGED = 24;
/** Keys that follow each other this soon on one cell make one word. */
const TYPING_MILLISECONDS = 1500;

/** It shrinks to fit its cell. */
function Tag({ cell: [row, col], text, isTop }: { cell: Cell; text: string; isTop: boolean }): JSX.Element {
  const width = [...text].reduce((sum, letter) => sum + (letter > "\u1100" ? 1 : 0.66), 0);
  const place = isTop ? `${col + 0.06} ${row + 0.26}` : `${col + 0.94} ${row + 0.93}`;
  return (
    <text
      transform={`translate(${place}) scale(${Math.min(0.01, 0.037 / width)})`}
      text-anchor={isTop ? "start" : "end"}
    >
      {text}
    </text>
  );
}

function Rulers({ rows, cols }: { rows: number; cols: number }): JSX.Element {
  const number = (line: number, x: number, y: number): JSX.Element => (
    <text transform={`translate(${x} ${y}) scale(.012)`}>{line + 1}</text>
  );
  return (
    <g class="rulers" text-anchor="middle">
      {Array.from({ length: rows }, (_, row) => number(row, cols + 0.28, row + 0.6))}
      {Array.from({ length: cols }, (_, col) => number(col, col + 0.5, rows + 0.33))}
    </g>
  );
}

export function Surface(editing: Editing): JSX.Element {
  const { rows, cols, first = 0, brush, type, describe, marks = [], tags } = editing;
  const [wanted, setCursor] = useState<Cell>([0, 0]);
  const typing = useRef({ cell: wanted, typed: "", time: 0 });
  const [help, t] = [useId(), words.value.board];
  const within = (row: number, col: number): Cell => [
    Math.max(first, Math.min(rows - 1, Math.floor(row))),
    Math.max(first, Math.min(cols - 1, Math.floor(col))),
  ];
  const [cursor, height, width] = [within(...wanted), rows - first, cols - first];

  function under(event: PointerEvent): Cell {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const [down, right] = [(event.clientY - box.top) / box.height, (event.clientX - box.left) / box.width];
    return within(first + down * height, first + right * width);
  }
  const stroke = useStroke(brush, under, (cell) => isSame(cell, cursor) || setCursor(cell));

  function write(key: string): void {
    const goesOn = isSame(typing.current.cell, cursor) && performance.now() - typing.current.time < TYPING_MILLISECONDS;
    if (!goesOn || !key) typing.current = { cell: cursor, typed: "", time: 0 };
    Object.assign(typing.current, { typed: typing.current.typed + key, time: performance.now() });
    type?.(cursor, typing.current.typed, typing.current);
  }

  function press(event: KeyboardEvent): void {
    const { key, shiftKey } = event;
    const arrow = ARROWS[key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      if (shiftKey) stroke.begin(cursor);
      else stroke.end();
      stroke.move(within(cursor[0] + arrow[0], cursor[1] + arrow[1]));
    } else if (key === "Enter" && typing.current.typed && isSame(typing.current.cell, cursor)) {
      // It confirms what was typed.
      typing.current = { cell: cursor, typed: "", time: 0 };
    } else if (key === " " || key === "Enter") {
      stroke.begin(cursor);
      stroke.end();
    } else if (type && (key === "Backspace" || key === "Delete")) write("");
    else if (type && key.length === 1) write(key);
    else return;
    event.preventDefault();
  }

  const tagged = tags && Math.max(rows, cols) <= LONGEST_TAGGED ? rows * cols : 0;
  const [row, col] = [cursor[0] + 1, cursor[1] + 1];
  return (
    <div
      class={brush ? "surface paints" : "surface"}
      role="application"
      tabIndex={0}
      aria-label={t.editor(rows, cols)}
      aria-describedby={help}
      {...stroke.handlers}
      onKeyDown={press}
      onKeyUp={(event) => event.key === "Shift" && stroke.end()}
    >
      <svg viewBox={`${first} ${first} ${width} ${height}`} aria-hidden="true">
        {Array.from({ length: tagged }, (_, index) => {
          const cell: Cell = [Math.floor(index / cols), index % cols];
          return tags?.(cell).map((text, place) => text && <Tag cell={cell} text={text} isTop={place === 0} />);
        })}
        {marks.map(({ cell, kind }) => (
          <g class={`mark ${kind}`} transform={`translate(${cell[1]} ${cell[0]})`}>
            <path class="halo" d={SHAPES[kind]} />
            <path d={SHAPES[kind]} />
          </g>
        ))}
        {editing.hasRulers && <Rulers rows={rows} cols={cols} />}
        <rect class="cursor" x={cursor[1]} y={cursor[0]} width="1" height="1" />
      </svg>
      <p class="reading" aria-live="polite">
        {row && col ? t.cell(row, col, describe(cursor)) : (row || col) > 0 && t.line(row, col, describe(cursor))}
      </p>
      <p id={help} hidden>
        {t.keys}
      </p>
    </div>
  );
}

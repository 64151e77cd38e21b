/**
 * Strokes on a board. A finger that moves up or down scrolls the page. It paints if it taps, moves sideways or rests
 * for a moment first.
 */

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Cell } from "../solver/protocol";
import { holdLayout } from "./layout";

/** Begins a stroke at a cell, and gives what paints each of its cells, that one included. */
export type Brush = (start: Cell) => (cell: Cell) => void;

export interface Stroke {
  /** It does nothing during a stroke. */
  begin: (cell: Cell) => void;
  move: (cell: Cell) => void;
  end: () => void;
  handlers: JSX.IntrinsicElements["div"];
}

const REST_MILLISECONDS = 350;
/** A finger that has moved fewer pixels has not moved. */
const TREMOR = 10;

/** The cells after `from`, each sharing an edge with the last, so that a fast stroke has no gaps. */
function way(from: Cell, to: Cell): Cell[] {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.abs(down) + Math.abs(right);
  return Array.from({ length }, (_, before) => {
    const downwards = Math.round(((before + 1) * Math.abs(down)) / length);
    return [from[0] + Math.sign(down) * downwards, from[1] + Math.sign(right) * (before + 1 - downwards)];
  });
}

export function useStroke(
  brush: Brush | null,
  under: (event: PointerEvent) => Cell,
  point: (cell: Cell) => void,
): Stroke {
  const stroke = useRef<{ paint: (cell: Cell) => void; last: Cell; release: () => void } | null>(null);
  /** A finger is down, and has not yet shown what it is for. */
  const touch = useRef<{ cell: Cell; x: number; y: number; timer: number } | null>(null);

  function forgetTouch(): void {
    clearTimeout(touch.current?.timer);
    touch.current = null;
  }

  function begin(cell: Cell): void {
    forgetTouch();
    if (!brush || stroke.current) return;
    stroke.current = { release: holdLayout(), paint: brush(cell), last: cell };
    stroke.current.paint(cell);
  }

  function move(cell: Cell): void {
    point(cell);
    if (!stroke.current) return;
    way(stroke.current.last, cell).forEach(stroke.current.paint);
    stroke.current.last = cell;
  }

  function end(): void {
    forgetTouch();
    stroke.current?.release();
    stroke.current = null;
  }
  useEffect(() => end, []);

  function onPointerDown(event: PointerEvent): void {
    // A second finger zooms.
    if (!event.isPrimary) return end();
    if (event.button !== 0) return;
    const cell = under(event);
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    point(cell);
    if (event.pointerType === "mouse") return begin(cell);
    const timer = window.setTimeout(() => begin(cell), REST_MILLISECONDS);
    touch.current = { cell, x: event.clientX, y: event.clientY, timer };
  }

  function onPointerMove(event: PointerEvent): void {
    if (!event.isPrimary) return;
    if (touch.current) {
      const [across, down] = [Math.abs(event.clientX - touch.current.x), Math.abs(event.clientY - touch.current.y)];
      if (across > Math.max(down, TREMOR)) begin(touch.current.cell);
      else if (down > TREMOR) forgetTouch();
    }
    move(under(event));
  }

  function onPointerUp(): void {
    if (touch.current) begin(touch.current.cell);
    end();
  }

  const keepStroke = (event: Event): void => void (stroke.current && event.cancelable && event.preventDefault());
  const handlers = {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel: end,
    onBlur: end,
    onTouchMove: keepStroke,
    onContextMenu: keepStroke,
  };
  return { begin, move, end, handlers };
}

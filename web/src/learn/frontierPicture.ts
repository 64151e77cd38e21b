/** The board of the lesson on counting: the cells that are forgotten, the frontier, and the cells to come. */

import { at, type Grid, gridOf, HOLE, sides } from "../board/grid";
import type { Cell, Picture } from "../solver/protocol";
import type { Counted } from "./frontier";

export type Zone = "forgotten" | "frontier" | "undecided";

const FILLS: Record<Zone, string> = { forgotten: "#c9c6bf", frontier: "#ffe08a", undecided: "#fff" };

/** After so many cells have been `decided`. */
export function zoneOf(problem: Counted, cols: number, decided: number, [row, col]: Cell): Zone {
  const place = row * cols + col - (problem === "zoo" ? decided - cols : decided);
  return place < 0 ? "forgotten" : place < cols ? "frontier" : "undecided";
}

/** With the `bits` of one state on the frontier. */
export function pictureOf(problem: Counted, board: Grid, decided: number, bits: string): Picture {
  const [rows, cols] = sides(board);
  const cells = gridOf(rows, cols, (cell) => {
    const zone = zoneOf(problem, cols, decided, cell);
    const shapes = [
      `<rect width="100" height="100" fill="${FILLS[zone]}" stroke="#777" stroke-width="2"/>`,
      at(board, cell) === HOLE && `<path d="M25 25l50 50m0 -50l-50 50" stroke="#555" stroke-width="6"/>`,
      zone === "frontier" && bits[cell[1]] === "1" && `<circle cx="50" cy="50" r="28" fill="#1a1a1a"/>`,
    ];
    return `<g transform="translate(${100 * cell[1]} ${100 * cell[0]})">${shapes.filter(Boolean).join("")}</g>`;
  });
  const [width, height] = [100 * cols, 100 * rows];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${cells.flat().join("")}</svg>`;
  return { svg, frames: [[0, 0, width, height]], rows, cols };
}

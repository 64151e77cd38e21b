/** The room that a level's picture needs round its grid, in cells. */

import type { Padding } from "../board/Drawing";
import type { Genre } from "../solver/protocol";
import type { Level } from "./level";

const EDGE = 0.15;
const RULER = 0.5;
/** From one number in a margin to the next, and from one line of a fleet to the next. */
const STEP = 0.7;

/** While a nonogram is `drawn`, there is room for as many runs as fit, so that its grid stays where it is. */
export function paddingOf(genre: Genre, level: Level | null, isDrawn = false): Padding {
  if (genre.clues === "atCorners") return [0.5, 0.5, 0.5, 0.5];
  if (!level?.margins) return [EDGE, EDGE, EDGE, EDGE];
  const lengths = level.extras.filter((ships) => ships > 0).length;
  if (genre.margins === "counts") return [1, EDGE, lengths ? 0.25 + STEP * lengths : EDGE, 1];
  const depth = (lines: string[], length: number): number =>
    EDGE + STEP * Math.max(isDrawn ? Math.ceil(length / 2) : 1, ...lines.map((runs) => runs.split(" ").length));
  return [depth(level.margins[1], level.rows), EDGE, EDGE, depth(level.margins[0], level.cols)];
}

/** The same, with room for the numbers of the rows and the columns. */
export function ruledPaddingOf(genre: Genre, level: Level): Padding {
  const [top, right, bottom, left] = paddingOf(genre, level);
  return [top, Math.max(right, RULER), Math.max(bottom, RULER), left];
}

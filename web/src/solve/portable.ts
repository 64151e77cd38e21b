/** The problem in a spelling that the command and Python read as the page means it. */

import { HOLE, labelsOf, readBoard, writeBoard } from "../board/grid";
import type { Problem } from "../state/schema";

/** The reader takes these for truth values, or for missing ones. */
const VALUE = /^(true|false|null|none|nan|na)$/i;
const PACKED_TRUTH = /^(true|false)$/im;
/** It takes a row of one word for packed cells. */
const LONE_WORD = /\["[^"]{2,}"\]/u;

function* capitals(): Generator<string, never> {
  for (let code = "A".codePointAt(0) ?? 0; ; code++) {
    const letter = String.fromCodePoint(code);
    if (/\p{Lu}/u.test(letter) && letter.normalize("NFC") === letter) yield letter;
  }
}

/** With single letters for its labels, if one of them would be misread. */
export function portable(problem: Problem): Problem {
  const labels = labelsOf(problem.board);
  const isMisread =
    labels.some((label) => VALUE.test(label)) || PACKED_TRUTH.test(problem.board) || LONE_WORD.test(problem.board);
  const grid = isMisread && readBoard(problem.board);
  if (!grid) return problem;
  const letters = capitals();
  const all = new Set([...labels, ...problem.quotas.map(({ label }) => label).filter(Boolean)]);
  const names = new Map([...all].map((label) => [label, letters.next().value]));
  const name = (symbol: string): string => names.get(symbol) ?? symbol;
  return {
    ...problem,
    board: writeBoard(grid.map((row) => row.map(name))),
    quotas: problem.quotas.map((quota) => ({ ...quota, label: name(quota.label) })),
  };
}

/** The options that settle what the reader would ask about, as pairs of a keyword and its value. */
export function settlings({ board, weights, prices }: Problem): [string, string][] {
  const numbers = `${weights ?? ""} ${prices ?? ""}`;
  const doubts: [boolean, string, string][] = [
    [board.includes(HOLE) && labelsOf(board).some((label) => /^\d+$/.test(label)), "holes", HOLE],
    [/\.\d{3}\b/.test(numbers), "decimal", "point"],
    [/-(9999|99999|32768)\b/.test(numbers), "no_data", "none"],
  ];
  return doubts.filter(([isRaised]) => isRaised).map(([, keyword, value]) => [keyword, value]);
}

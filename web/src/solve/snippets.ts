/** The same question as a command for bash or zsh, and as Python. */

import { labelsOf } from "../board/grid";
import type { Problem, Solve } from "../state/schema";
import { pythonRows, pythonString, shellPrint, shellWord } from "../ui/quoting";
import { portable, settlings } from "./portable";
import { Terms } from "./terms";

/** The rows and columns of a board that has only open cells. */
function openSides(board: string): [number, number] | null {
  return /[^.\n]/.test(board) ? null : [board.split("\n").length, board.search(/\n|$/)];
}

function differsByCase({ board, quotas }: Problem): boolean {
  const labels = [...new Set([...labelsOf(board), ...quotas.map(({ label }) => label)])];
  return new Set(labels.map((label) => label.toLowerCase())).size < labels.length;
}

/** A value that starts with a dash must be joined to its flag, as must that of a connection. */
function flag(field: string, value: string | null): string {
  const name = `--${field.replaceAll("_", "-")}`;
  if (value === null) return name;
  return name + (value.startsWith("-") || field.endsWith("connected") ? "=" : " ") + shellWord(value);
}

export function command({ problem: painted, question, seed, index }: Solve): string {
  const problem = portable(painted);
  const [terms, sides] = [new Terms(problem, question), openSides(problem.board)];
  const parts = ["gridpick", question, ...terms.list.flatMap((term) => term.flags.map((it) => flag(term.field, it)))];
  if (problem.weights) parts.push(`--weights <(${shellPrint(problem.weights)})`);
  if (problem.prices && terms.budget) {
    const ends = terms.budget.map((end) => end?.replace(/^(-?)\./, "$10."));
    parts.push(`--sum <(${shellPrint(problem.prices)})=${ends.join("..")}`);
  }
  parts.push(...settlings(problem).map(([field, value]) => flag(field, value)));
  if (question === "sample") parts.push(`--seed ${seed}`);
  if (question === "list") parts.push(`--limit ${index + 1}`);
  if (sides) return [...parts, `--size ${sides.join("x")}`].join(" ");
  if (differsByCase(problem)) parts.push("--case-sensitive");
  return [shellPrint(problem.board), "|", ...parts, "--skip-lines 0 -"].join(" ");
}

export function python({ problem: painted, question, seed, index }: Solve): string {
  const problem = portable(painted);
  const [terms, sides] = [new Terms(problem, question), openSides(problem.board)];
  const grids = sides ? [] : [`board = ${pythonRows(problem.board)}`];
  const keywords = [sides ? `size=(${sides.join(", ")})` : "board"];
  keywords.push(...terms.list.map((term) => `${term.field}=${term.python}`));
  if (differsByCase(problem)) keywords.push("case_sensitive=True");
  keywords.push(...settlings(problem).map(([field, value]) => `${field}=${pythonString(value)}`));
  if (problem.weights) {
    grids.push(`weights = ${pythonRows(problem.weights)}`);
    keywords.push("weights=weights");
  }
  if (problem.prices && terms.budget) {
    // An end is a string unless it is plainly an integer, so that it stays exact.
    const ends = terms.budget.map((end) => (end === null ? "None" : /^[1-9]\d*$/.test(end) ? end : pythonString(end)));
    grids.push(`prices = ${pythonRows(problem.prices)}`);
    keywords.push(`sum=(prices, (${ends.join(", ")}))`);
  }
  const asked = {
    max: "best = problem.max()\nprint(best.value)\nprint(best.choice)",
    min: "best = problem.min()\nprint(best.value)\nprint(best.choice)",
    count: "print(problem.count())",
    list: `for choice in problem.list(limit=${index + 1}):\n    print(choice, end="\\n\\n")`,
    sample: `print(*problem.sample(seed=${seed}))`,
    heatmap: "print(problem.heatmap())",
  }[question];
  return ["import gridpick", "", ...grids, `problem = gridpick.Problem(${keywords.join(", ")})`, asked, ""].join("\n");
}

import type { Request, Slip, Statement } from "../solver/protocol";
import type { Solve } from "../state/schema";
import { Terms } from "./terms";

/** How the page's own numbers are spelt. */
const input = (name: string, file: number): object => ({
  name,
  file,
  skip_lines: 0,
  decimal: "point",
  no_data: ["none"],
});

export function statementOf(board: string, form: Record<string, unknown> = {}): Statement {
  return { board, form, files: [] };
}

/** If an entry is at fault, the request only draws the board. */
export function requestOf({ problem, question, index, seed, proof }: Solve): [Request<"ask">, Slip | null] {
  const terms = new Terms(problem, question);
  const fields = Object.fromEntries(terms.list.map((term) => [term.field, term.form]));
  const { board, form, files } = statementOf(problem.board, terms.fault ? {} : fields);
  if (problem.weights) form.weights = input("weights", files.push(problem.weights) - 1);
  if (problem.prices && terms.budget && !terms.fault) {
    form.sum = [[input("sum", files.push(problem.prices) - 1), terms.budget]];
  }
  return [{ board, form, files, question: terms.fault ? "draw" : question, index, seed, proof }, terms.fault];
}

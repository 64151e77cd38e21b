/** The controls as terms: each once for the library's form, for the command and for Python. */

import { labelsOf } from "../board/grid";
import type { Cell, Slip } from "../solver/protocol";
import { asksForBest, type Problem, type Question, QUOTAS, type Range } from "../state/schema";
import { pythonString } from "../ui/quoting";

export interface Term {
  /** The form's field, which is Python's keyword and, with dashes, the flag. */
  field: string;
  form: unknown;
  /** The value each time that the flag is given; null for a flag that has none. */
  flags: (string | null)[];
  python: string;
}

const WHOLE = /^\d{1,9}$/;
export const DECIMAL = /^-?(\d{1,18}(\.\d{1,18})?|\.\d{1,18})$/;

const switched = (field: string): Term => ({ field, form: true, flags: [null], python: "True" });
const named = (field: string, name: string): Term => ({ field, form: name, flags: [name], python: pythonString(name) });
const listed = (field: string, names: string[]): Term => ({
  field,
  form: names,
  flags: names,
  python: names.length > 1 ? `[${names.map(pythonString).join(", ")}]` : pythonString(names.join()),
});

function joined(field: string, through: string): Term {
  return through === "edges" ? { ...switched(field), form: through } : named(field, through);
}

function placed(field: string, cells: Cell[]): Term {
  const python = `[${cells.map(([row, col]) => `(${row}, ${col})`).join(", ")}]`;
  return { field, form: cells, flags: cells.map(([row, col]) => `${row + 1},${col + 1}`), python };
}

/** Gathers the terms, and the first entry that makes none. */
export class Terms {
  readonly list: Term[] = [];
  fault: Slip | null = null;
  /** The ends of the budget, if there is one. */
  budget: (string | null)[] | null = null;

  constructor(problem: Problem, question: Question) {
    this.addRules(problem);
    this.addConstraints(problem);
    if (!asksForBest(question)) this.addFilters(problem, question);
  }

  private refuse(field: string, slip: Slip["slip"]): null {
    this.fault ??= { field, slip };
    return null;
  }

  private ends(field: string, range: Range, spelling: RegExp): (string | null)[] | null {
    const ends = range.map((end) => end.trim() || null);
    if (ends.some((end) => end && !spelling.test(end)))
      return this.refuse(field, spelling === WHOLE ? "whole" : "number");
    if (Number(ends[0] ?? -Infinity) > Number(ends[1] ?? Infinity)) return this.refuse(field, "backwards");
    return ends.some(Boolean) ? ends : null;
  }

  private addRange(field: string, range: Range, form = (ends: unknown): unknown => ends): void {
    const ends = this.ends(field, range, WHOLE)?.map((end) => (end === null ? null : Number(end)));
    if (!ends) return;
    const isOne = ends[0] === ends[1];
    const python = isOne ? String(ends[0]) : `(${ends.map((end) => end ?? "None").join(", ")})`;
    this.list.push({ field, form: form(ends), flags: [isOne ? python : ends.join("..")], python });
  }

  private addRules({ piece, connected, dominate, isTotal, restConnected, avoid, wrap }: Problem): void {
    if (piece.trim()) this.list.push(named("piece", piece.trim()));
    if (connected) this.list.push(joined("connected", connected));
    if (dominate.trim()) this.list.push(listed(isTotal ? "totally_dominate" : "dominate", [dominate.trim()]));
    if (restConnected) this.list.push(joined("rest_connected", restConnected));
    if (avoid.trim()) this.list.push(listed("avoid", avoid.trim().split(/ +/)));
    if (!this.list.length) this.list.push(switched("any"));
    if (wrap !== "flat") this.list.push(switched(wrap));
  }

  private addConstraints(problem: Problem): void {
    this.addRange("cells", problem.size);
    for (const kind of QUOTAS) this.addQuotas(kind, problem.quotas);
    if (labelsOf(problem.board).length) this.addRange("each_label", problem.eachLabel);
    this.addRange("each_row", problem.eachRow, (alike) => ({ alike }));
    this.addRange("each_col", problem.eachCol, (alike) => ({ alike }));
    if (problem.require.length) this.list.push(placed("require", problem.require));
    if (problem.forbid.length) this.list.push(placed("forbid", problem.forbid));
    if (problem.prices) this.budget = this.ends("sum", problem.budget, DECIMAL);
  }

  private addQuotas(field: string, all: Problem["quotas"]): void {
    const quotas = all.filter(({ kind, chosen }) => kind === field && chosen.trim());
    const pairs = quotas.map(({ label, chosen }) => [label, Number(chosen)] as const);
    if (quotas.some(({ chosen }) => !WHOLE.test(chosen.trim()))) this.refuse(field, "whole");
    else if (new Map(pairs).size < pairs.length) this.refuse(field, "twice");
    else if (pairs.length) {
      const python = `{${pairs.map(([label, chosen]) => `${pythonString(label)}: ${chosen}`).join(", ")}}`;
      this.list.push({ field, form: pairs, flags: pairs.map((pair) => pair.join("=")), python });
    }
  }

  /** Those that choose among the choices, and so mean nothing to a best one. */
  private addFilters({ only, size, weights, upToSymmetry }: Problem, question: Question): void {
    if (only === "largest" || only === "smallest") {
      if (size.some((end) => end.trim())) this.refuse("only", "sized");
      else this.list.push(named("cells", only === "largest" ? "max" : "min"));
    } else if (only && weights) this.list.push(named("optimal", only === "heaviest" ? "max" : "min"));
    if (upToSymmetry && question !== "heatmap") this.list.push(switched("up_to_symmetry"));
  }
}

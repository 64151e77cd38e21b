/** Seeded random problems. Each is written three times, without the product's help: as data, as flags and as Python. */

import type { BoardData, ProblemSpec, Statement } from "../src/solver/protocol";

export class Draw {
  constructor(private state: number) {}

  /** From 0 to `limit`, which is left out. It is Park and Miller's generator. */
  below(limit: number) {
    this.state = (this.state * 48271) % 2147483647;
    return this.state % limit;
  }

  one<T>(...items: T[]) {
    return items[this.below(items.length)];
  }

  several<T>(length: number, item: () => T) {
    return Array.from({ length }, item);
  }
}

/** The value of a field in JSON, the words of its flags, and the value of its keyword. */
type Spelt = [json: unknown, words: (string | null)[], python: string];

interface Shape {
  rows: number;
  cols: number;
}

function range(draw: Draw, top: number): Spelt {
  const lo = draw.below(Math.min(top, 3));
  const hi = lo + draw.below(top + 1);
  return draw.one<Spelt>(
    [[lo, lo], [`${lo}`], `${lo}`],
    [[lo, hi], [`${lo}..${hi}`], `(${lo}, ${hi})`],
    [[lo, null], [`${lo}..`], `(${lo}, None)`],
    [[null, hi], [`..${hi}`], `range(${hi + 1})`],
    [[null, top], [`..=${top}`], `(None, ${top})`],
  );
}

function set(draw: Draw, top: number): Spelt {
  const [json, [word], python] = range(draw, top);
  if (draw.below(2)) return [[json], [word], python];
  const more = draw.below(top + 3);
  return [[json, [more, more]], [`${word},${more}`], `{${python}, ${more}}`];
}

const named = (name: string): Spelt => [name, [name], `"${name}"`];
const piece = (draw: Draw) =>
  named(draw.one("king", "rook", "bishop", "knight", "wazir+ferz", "leaper:0,2", "within:2"));
const through = (draw: Draw) => draw.one<Spelt>(["edges", [null], "True"], named("corners"));
const on = (): Spelt => [true, [null], "True"];

function all(items: Spelt[]): Spelt {
  return [items.map(([json]) => json), items.flatMap(([, words]) => words), `[${items.map((it) => it[2]).join(", ")}]`];
}

function cell(draw: Draw, { rows, cols }: Shape): Spelt {
  const [row, col] = [draw.below(rows), draw.below(cols)];
  return [[row, col], [`${row + 1},${col + 1}`], `(${row}, ${col})`];
}

function lines(draw: Draw, count: number, length: number): Spelt {
  const [json, words, python] = range(draw, length);
  if (draw.below(2)) return [{ alike: json }, words, python];
  const [listed, each, list] = all(draw.several(count, () => range(draw, length)));
  return [{ listed }, [each.join(",")], list];
}

function among(draw: Draw, shape: Shape): Spelt {
  const [cells, others] = [3, draw.below(2)].map((length) => all(draw.several(length, () => cell(draw, shape))));
  const [chosen, words] = [set(draw, 2), [...cells[1], ...others[1].map((word) => `~${word}`)]];
  const lists = others[1].length ? `${cells[2]}, ${others[2]}` : cells[2];
  return [[cells[0], others[0], chosen[0]], [`${words.join(" ")}=${chosen[1]}`], `(${lists}, ${chosen[2]})`];
}

function neighbours(draw: Draw): Spelt {
  const [[name, , python], counts] = [piece(draw), set(draw, 3)];
  return all([[[name, counts[0]], [`${name as string}=${counts[1]}`], `(${python}, ${counts[2]})`]]);
}

function clues(draw: Draw, count: number): Spelt {
  const lines = draw.several(draw.one(1, count), () => draw.one<number[] | null>(null, null, [], [1], [2], [1, 1]));
  const text = lines.map((runs) => (runs ? runs.join(",") || "0" : "?")).join("/");
  return [text, [text], JSON.stringify(lines).replaceAll("null", "None")];
}

function quota(draw: Draw): Spelt {
  const [label, chosen] = [draw.one("S", "Y"), draw.below(3)];
  return [[[label, chosen]], [`${label}=${chosen}`], `{"${label}": ${chosen}}`];
}

function size(draw: Draw, { rows, cols }: Shape): Spelt {
  const [within, words, python] = set(draw, rows * cols);
  return draw.one<Spelt>([{ within }, words, python], named(draw.one("n", "all", "max", "min")));
}

function sum(draw: Draw): Spelt {
  const most = draw.one("3", "7.5", "-0.5", "12", "40%");
  return [[["prices", [null, most]]], [`prices=..${most}`], `(prices, (None, "${most}"))`];
}

function tile(draw: Draw): Spelt {
  const [shape, copies] = [draw.one("dominoes", "trominoes", "squares", "1x1", "@./.@"), set(draw, 2)];
  return draw.one<Spelt>(
    [[[shape, null]], [shape], `"${shape}"`],
    [[[shape, copies[0]]], [`${shape}=${copies[1]}`], `{"${shape}": ${copies[2]}}`],
  );
}

export const RULES: Record<string, (draw: Draw, shape: Shape) => Spelt> = {
  piece,
  connected: through,
  rest_connected: through,
  dominate: (draw) => all(draw.several(1 + draw.below(2), () => piece(draw))),
  totally_dominate: (draw) => all([piece(draw)]),
  avoid: (draw) => all(draw.several(1 + draw.below(2), () => named(draw.one("@@/@@", "@@@", "@o/o@", "ooo", "x@x")))),
};

export const OTHERS: typeof RULES = {
  torus: on,
  cylinder: on,
  up_to_symmetry: on,
  neighbours,
  rest_neighbours: neighbours,
  regions: (draw) => set(draw, 3),
  region_cells: (draw) => set(draw, 5),
  rest_regions: (draw) => set(draw, 3),
  rest_region_cells: (draw) => set(draw, 5),
  row_runs: (draw, { rows }) => clues(draw, rows),
  col_runs: (draw, { cols }) => clues(draw, cols),
  symmetric: (draw) => all([named(draw.one("half-turn", "mirror", "flip", "diagonal"))]),
  cells: size,
  at_least: quota,
  at_most: quota,
  exactly: quota,
  each_label: (draw) => range(draw, 5),
  each_row: (draw, { rows, cols }) => lines(draw, rows, cols),
  each_col: (draw, { rows, cols }) => lines(draw, cols, rows),
  among: (draw, shape) => all(draw.several(1 + draw.below(2), () => among(draw, shape))),
  perimeter: (draw, { rows, cols }) => set(draw, 2 * rows * cols),
  require: (draw, shape) => all([cell(draw, shape)]),
  forbid: (draw, shape) => all(draw.several(2, () => cell(draw, shape))),
  weights: () => ["weights", ["weights"], "weights"],
  optimal: (draw) => named(draw.one("max", "min")),
  sum,
  require_where: () => [["marks"], ["marks"], "marks"],
  forbid_where: () => [["marks"], ["marks"], "marks"],
  perimeter_cost: (draw) => named(draw.one("0", "0.5", "2")),
  cover: piece,
  shortfall: () => [[["prices", "4"]], ["prices=4"], "(prices, 4)"],
};

/** A problem has the flags of at most one of these, and then few others, most of which districts refuse. */
export const GROUPS: (typeof RULES)[] = [
  { tile, turns: (draw) => named(draw.one("all", "rotate", "none")) },
  {
    districts: (draw) => set(draw, 3),
    district_cells: (draw) => set(draw, 8),
    district_sum: sum,
    majority: (draw) => named(draw.one("S", "Y")),
  },
];

const LEGEND: BoardData["legend"] = [
  [".", "open"],
  ["0", "hole"],
  ["#", "wall"],
  ["S", { label: "S" }],
  ["Y", { label: "Y" }],
];

export interface Case {
  statement: Statement;
  /** The rows of each file that the flags name, and of each variable that the keywords name. */
  grids: Record<string, string[]>;
  flags: string[];
  keywords: string[];
}

export function randomCase(draw: Draw): Case {
  const shape = { rows: 2 + draw.below(3), cols: 2 + draw.below(3) };
  const grid = (entry: () => string) => draw.several(shape.rows, () => draw.several(shape.cols, entry));
  const rows = grid(() => draw.one(..."...SSSYYY0#")).map((row) => row.join(""));
  const [weights, prices] = draw.several(2, () => grid(() => draw.one("1", "2", "2", "5", "-1", "0.5", "0")));
  const marks = grid(() => draw.one(..."00000001"));
  const group = Object.entries(GROUPS[draw.below(10)] ?? {}).filter((_, at) => at === 0 || draw.below(3) === 0);
  const rarity = group.length ? 6 : 1;
  const rules = [...group, ...Object.entries(RULES).filter(() => draw.below(5 * rarity) === 0)];
  const others = Object.entries(OTHERS).filter(([name]) => draw.below((name === "weights" ? 3 : 13) * rarity) === 0);
  const [spec, flags, keywords]: [Record<string, unknown>, string[], string[]] = [{}, [], []];
  for (const [name, spell] of [...(rules.length ? rules : [["any", on] as const]), ...others]) {
    const [json, words, python] = spell(draw, shape);
    spec[name] = json;
    flags.push(...words.map((word) => `--${name.replaceAll("_", "-")}${word === null ? "" : `=${word}`}`));
    keywords.push(`${name}=${python}`);
  }
  const numbers = {
    ...(!!spec.weights && { weights }),
    ...(!!(spec.sum ?? spec.shortfall ?? spec.district_sum) && { prices }),
    ...(!!(spec.require_where ?? spec.forbid_where) && { marks }),
  };
  const written = (rows: string[][]) => rows.map((row) => row.join(" ")).join("\n");
  const texts = Object.fromEntries(Object.entries(numbers).map(([name, rows]) => [name, written(rows)]));
  const [weightRows, priceRows, markRows] = [weights, prices, marks].map((it) => it.map((row) => row.join(" ")));
  return {
    statement: { spec: spec as ProblemSpec, board: { rows, legend: LEGEND }, numbers: texts },
    grids: { board: rows, weights: weightRows, prices: priceRows, marks: markRows },
    flags,
    keywords,
  };
}

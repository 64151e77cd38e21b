/** The gallery, and what the page opens on. */

import * as v from "valibot";
import { hills, ISLAND } from "./landscape";
import { type Layer, type Problem, type Question, schema, type Solve, type State } from "./schema";

const rows = (...lines: string[]): string => lines.join("\n");
const open = (height: number, width = height): string => rows(...Array<string>(height).fill(".".repeat(width)));

const BISHOPS = rows("..0..", "0.000", ".0.0.", ".0000", ".0...");
const CLASS = rows("YYYYY", "SYSYS", "YYYYY", "YSYYS", "YYYYY");

export const PLAIN: Problem = v.parse(schema.entries.solve.entries.problem, {
  board: open(8),
  weights: null,
  prices: null,
  require: [],
  forbid: [],
  isTotal: false,
});

function example(question: Question, problem: Partial<Problem>): Solve {
  return { problem: { ...PLAIN, ...problem }, question, index: 0, seed: 1, proof: true, example: null };
}

const target = (name: string, numbers: string): Layer => ({ name, numbers, use: "sum", ends: ["25%", ""] });

const PROBLEMS = {
  bishops: example("max", { board: BISHOPS, piece: "bishop" }),
  princesses: example("count", {
    board: CLASS,
    connected: "edges",
    size: ["7", "7"],
    quotas: [{ label: "S", kind: "at_least", chosen: "4" }],
  }),
  queens: example("heatmap", { piece: "queen", size: ["8", "8"] }),
  rooks: example("max", {
    board: rows("...#....", ".#...0..", ".....#..", "..#.....", "0...#..#", "..0.....", ".#...#..", "....0..."),
    piece: "rook",
  }),
  guards: example("min", { dominate: "queen" }),
  reserve: example("max", {
    board: rows(
      "............",
      "............",
      "............",
      ".....00.....",
      ".....000....",
      "......0.....",
      "............",
      "............",
      "............",
    ),
    weights: rows(
      "0 2 2 2 0 -1 -1 -2 -1 0 1 0",
      "2 4 6 5 2 -2 -2 -2 -1 3 4 1",
      "2 5 6 5 2 0 -2 -1 0 0 2 0",
      "2 4 6 3 1 -1 -2 -1 0 1 1 -1",
      "1 2 2 2 -1 -1 0 0 1 3 1 0",
      "-2 0 -1 0 -1 -1 0 2 4 4 4 2",
      "-2 -1 -1 -1 0 -2 0 1 5 6 6 2",
      "-3 -1 -3 -3 -2 -1 -1 2 3 6 4 2",
      "-2 -2 -2 -3 -2 -1 0 0 2 3 2 0",
    ),
    prices: rows(
      "2 1 1 2 1 2 1 2 2 1 2 1",
      "1 2 1 2 1 2 2 2 1 1 1 1",
      "1 2 2 2 2 2 2 2 2 2 2 2",
      "2 2 2 3 3 3 2 2 2 2 2 2",
      "3 3 3 4 4 2 3 3 2 1 2 1",
      "3 4 4 4 4 4 3 3 2 1 2 1",
      "4 4 5 5 5 4 4 2 2 2 2 2",
      "3 4 5 5 5 4 4 3 2 2 2 2",
      "3 5 5 5 5 4 4 2 2 2 2 1",
    ),
    connected: "edges",
    budget: ["", "50"],
  }),
  rooms: example("list", {
    board: rows("AABBBC", "AABCCC", "DAEECC", "DDEEFF", "DDEFFF", "DDDFFF"),
    piece: "king",
    eachRow: ["1", "1"],
    eachCol: ["1", "1"],
    eachLabel: ["1", "1"],
  }),
  maze: example("sample", { board: open(7), connected: "edges", restConnected: "edges", avoid: "@@/@@ oo/oo" }),
  plan: example("min", {
    board: ISLAND,
    weights: hills(1, [4, 18, 5, 8], [13, 7, 4, 6], [9, 13, 9, 2]),
    layers: [
      target("A", hills(0, [4, 7, 4, 9], [12, 19, 3, 5])),
      target("B", hills(0, [13, 17, 5, 9])),
      target("C", hills(0, [8, 4, 3, 9], [6, 19, 3, 7])),
    ],
    perimeterCost: "1",
    gap: "1%",
  }),
  pentominoes: example("list", {
    board: rows("........", "........", "........", "...00...", "...00...", "........", "........", "........"),
    tiles: [{ shape: "pentominoes", copies: ["1", "1"] }],
    coversAll: true,
  }),
  ownTile: example("sample", { board: open(6, 9), tiles: [{ shape: "@@/@.", copies: ["", ""] }], coversAll: true }),
  gerrymander: example("max", {
    board: rows("BBABB", "BAABB", "ABBAB", "AABAB", "BBBAB"),
    districts: ["5", "5"],
    districtCells: ["5", "5"],
    majority: "A",
  }),
  loops: example("sample", { neighbours: { piece: "wazir", counts: "2" }, avoid: "@@/@@", size: ["24", ""] }),
  blank: example("max", { piece: "knight" }),
};

export const EXAMPLES = Object.fromEntries(
  Object.entries(PROBLEMS).map(([example, solve]): [string, Solve] => [example, { ...solve, example }]),
) as typeof PROBLEMS;

export const FIRST_STATE: State = v.parse(schema, {
  view: "solve",
  solve: EXAMPLES.bishops,
  learn: {
    topic: "bishops",
    bishops: { board: BISHOPS, method: "backtrack", frame: 0 },
    princesses: { board: CLASS, method: "subsets", frame: 0 },
    contest: { name: "bishops", input: null, case: 0 },
  },
  puzzle: {
    genre: "queens",
    text: rows("6 6", "1 1 2 2 2 3", "1 1 2 3 3 3", "4 1 3 3 5 5", "4 4 3 3 5 5", "6 6 6 3 3 5", "6 6 5 5 5 5"),
    showsSolution: true,
  },
});

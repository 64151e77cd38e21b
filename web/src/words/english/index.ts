import { common } from "./common";
import { learning } from "./learning";
import { opening } from "./opening";
import { puzzles } from "./puzzles";
import { rules } from "./rules";
import { solve } from "./solve";

export const english = { ...common, ...rules, ...solve, ...opening, ...learning, ...puzzles };

export type Words = typeof english;

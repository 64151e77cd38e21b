/** Model-written, and not yet read by a native speaker. */

import type { Words } from "../english";
import { common } from "./common";
import { learning } from "./learning";
import { opening } from "./opening";
import { puzzles } from "./puzzles";
import { rules } from "./rules";
import { solve } from "./solve";

export const korean: Words = { ...common, ...rules, ...solve, ...opening, ...learning, ...puzzles };

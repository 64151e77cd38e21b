/**
 * The rules of Solve. A row gives an option its place in a link, its control and its fields in the `ProblemSpec`.
 * Its label and its clause are in `words`, under its key.
 */

import * as v from "valibot";
import type { ProblemSpec } from "../solver/protocol";
import type { Words } from "../words/english";
import {
  ATTACKERS,
  choice,
  type Kind,
  LABEL,
  LIMITS,
  NUMBER,
  PATTERNS,
  PIECE,
  QUOTAS,
  RANGE,
  RUNS,
  SHARE,
  SWITCH,
  TILES,
  TOTAL,
} from "./entries";

/** The gap is an option of the question, and travels beside the specification. */
export type Stated = ProblemSpec & { gap?: string };
/** What an option may lack, so that it has no effect. */
export type Need = keyof Words["needs"];
export type Context = Record<Need, boolean> & { isTotal: boolean };

interface Row<Kept, Meant> {
  fields: (keyof Stated)[];
  /** Its value when it is added. */
  start?: Kept;
  state: (meant: Meant, context: Context) => Stated;
  needs?: (kept: Kept) => Need[];
}

export interface Option<Kept> extends Omit<Kind<Kept, unknown>, "schema"> {
  /** It has a default, so a link from before the option opens. */
  schema: v.GenericSchema<Kept | undefined, Kept>;
  fields: (keyof Stated)[];
  start: Kept;
  lacks: (kept: Kept, context: Context) => Need | undefined;
  /** Null if it has no effect. */
  spec: (kept: Kept, context: Context) => Stated | null;
}

function option<Kept, Meant>(kind: Kind<Kept, Meant>, row: Row<NoInfer<Kept>, NoInfer<Meant>>): Option<Kept> {
  const lacks: Option<Kept>["lacks"] = (kept, context) => row.needs?.(kept).find((need) => !context[need]);
  function spec(kept: Kept, context: Context): Stated | null {
    const meant = lacks(kept, context) ? null : kind.read(kept);
    return meant === null ? null : row.state(meant, context);
  }
  const schema = v.optional(kind.schema, () => structuredClone(kind.unused)) as Option<Kept>["schema"];
  return { ...kind, schema, fields: row.fields, start: row.start ?? kind.unused, lacks, spec };
}

/** An option whose value is that of one field. */
function plain<Kept, Field extends keyof Stated>(
  kind: Kind<Kept, Stated[Field]>,
  field: Field,
  start?: NoInfer<Kept>,
  ...needs: Need[]
): Option<Kept> {
  return option(kind, { fields: [field], start, state: (meant) => ({ [field]: meant }), needs: () => needs });
}

/** The same, where the field takes a list. */
function listed<Kept, Meant, Field extends keyof Stated>(
  kind: Kind<Kept, Meant> & (Meant[] extends Stated[Field] ? unknown : never),
  field: Field,
  start?: NoInfer<Kept>,
): Option<Kept> {
  return option<Kept, Meant>(kind, { fields: [field], start, state: (meant) => ({ [field]: [meant] }) });
}

const THROUGH = choice("through", "", "edges", "corners");
const SYMMETRY = choice("symmetries", "", "half-turn", "quarter-turn", "mirror", "flip", "diagonal");
const isBySize = (only: string): boolean => only === "largest" || only === "smallest";

/** In the order of their list, under its headings. The keys are those of a link. */
export const GROUPS = {
  pieces: {
    piece: plain(PIECE, "piece", "queen"),
    dominate: option(PIECE, {
      fields: ["dominate", "totally_dominate"],
      start: "queen",
      state: (piece, { isTotal }) => (isTotal ? { totally_dominate: [piece] } : { dominate: [piece] }),
    }),
    neighbours: listed(ATTACKERS, "neighbours", { piece: "wazir", counts: "1" }),
    restNeighbours: listed(ATTACKERS, "rest_neighbours", { piece: "wazir", counts: "1" }),
  },
  regions: {
    connected: plain(THROUGH, "connected", "edges"),
    restConnected: plain(THROUGH, "rest_connected", "edges"),
    regions: listed(RANGE, "regions"),
    regionCells: listed(RANGE, "region_cells"),
    restRegions: listed(RANGE, "rest_regions"),
    restRegionCells: listed(RANGE, "rest_region_cells"),
  },
  patterns: {
    avoid: plain(PATTERNS, "avoid", "@@/@@"),
    rowRuns: plain(RUNS, "row_runs"),
    colRuns: plain(RUNS, "col_runs"),
    symmetric: listed(SYMMETRY, "symmetric", "half-turn"),
    wrap: option(choice("wraps", "flat", "cylinder", "torus"), {
      fields: ["torus", "cylinder"],
      start: "torus",
      state: (shape) => ({ [shape]: true }),
    }),
  },
  tiles: {
    tiles: plain(TILES, "tile", [{ shape: "dominoes", copies: ["", ""] }]),
    turns: plain(choice("turns", "all", "rotate", "none"), "turns", "rotate", "tiles"),
    coversAll: option(SWITCH, { fields: ["cells"], start: true, state: () => ({ cells: "all" }) }),
  },
  districts: {
    districts: listed(RANGE, "districts", ["2", "2"]),
    districtCells: listed(RANGE, "district_cells"),
    majority: plain(LABEL, "majority", "", "labels"),
  },
  counts: {
    size: option(RANGE, { fields: ["cells"], state: (range) => ({ cells: { within: [range] } }) }),
    eachRow: option(RANGE, { fields: ["each_row"], state: (alike) => ({ each_row: { alike } }) }),
    eachCol: option(RANGE, { fields: ["each_col"], state: (alike) => ({ each_col: { alike } }) }),
    eachLabel: plain(RANGE, "each_label", undefined, "labels"),
    quotas: option(LIMITS, { fields: [...QUOTAS], state: (quotas) => quotas }),
    perimeter: listed(RANGE, "perimeter"),
    budget: option(TOTAL, {
      fields: ["sum"],
      state: (total) => ({ sum: [["prices", total]] }),
      needs: () => ["prices"],
    }),
  },
  objective: {
    perimeterCost: plain(NUMBER, "perimeter_cost", "1"),
    cover: plain(PIECE, "cover", "king"),
    gap: plain(SHARE, "gap", "1%", "best"),
  },
  choices: {
    only: option(choice("kept", "", "largest", "smallest", "heaviest", "lightest"), {
      fields: ["optimal", "cells"],
      start: "largest",
      state(only) {
        const end = only === "largest" || only === "heaviest" ? "max" : "min";
        return isBySize(only) ? { cells: end } : { optimal: end };
      },
      needs: (only) => (isBySize(only) ? ["choices"] : ["choices", "objective"]),
    }),
    upToSymmetry: plain(SWITCH, "up_to_symmetry", true, "classes"),
  },
};

type Merged<Union> = (Union extends unknown ? (all: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;
type Options = Merged<(typeof GROUPS)[keyof typeof GROUPS]>;
export type Key = keyof Options;

/** For code that treats them all alike. */
export const ALL_OPTIONS = Object.values(GROUPS).flatMap(Object.entries) as [Key, Option<unknown>][];

export const SCHEMAS = Object.fromEntries(ALL_OPTIONS.map(([key, { schema }]) => [key, schema])) as {
  [K in Key]: Options[K]["schema"];
};

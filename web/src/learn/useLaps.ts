/** Each method's steps on the learner's board, and then on that board at every size. */

import type { Grid } from "../board/grid";
import { type Handle, useJob } from "../solver/hooks";
import { run } from "../solver/pool";
import type { Lap } from "../solver/protocol";
import { lessonOf, type Method, PLANS, tiled, type Topic } from "./lessons";

const OWN_MILLISECONDS = 1500;
const GROWTH_MILLISECONDS = 1000;

export interface Point {
  method: Method;
  side: number;
  steps: number;
}

export interface Laps {
  own: Partial<Record<Method, Lap>>;
  growth: Point[];
}

export function useLaps(topic: Topic, board: Grid): Partial<Laps> & Handle {
  return useJob<Laps>(JSON.stringify([topic, board]), async (signal, publish) => {
    const { methods, sides, stride } = PLANS[topic];
    const lap = async (grid: Grid, method: Method, milliseconds: number): Promise<Lap | undefined> =>
      (await run("lap", { lesson: lessonOf(topic, grid, method), milliseconds }, { signal })).reply;
    const [own, growth]: [Laps["own"], Point[]] = [{}, []];
    // The quickest come last in the list.
    for (const method of methods.toReversed()) {
      own[method] = await lap(board, method, OWN_MILLISECONDS);
      publish({ own: { ...own } });
    }
    for (const method of methods.toReversed()) {
      for (let side = sides[0]; side <= sides[1]; side += stride) {
        const reached = await lap(tiled(board, side), method, GROWTH_MILLISECONDS);
        if (!reached?.value) break;
        if (reached.steps > 0) growth.push({ method, side, steps: reached.steps });
        publish({ growth: [...growth] });
      }
    }
  });
}

/**
 * The answer to the question. A search reports the value of its best choice, but gives the choice only when it
 * ends. So whenever a long one gets better, another worker runs it again up to that moment, for a picture.
 */

import { useMemo } from "preact/hooks";
import { type Handle, useJob } from "../solver/hooks";
import { run } from "../solver/pool";
import type { Answer, News, Request } from "../solver/protocol";
import { asksForBest } from "../state/schema";

const PATIENCE_MILLISECONDS = 300;
/** The second run may be slower than the first. */
const SLACK = 1.3;

export type Asking = News<Answer> & Handle & { glimpse?: Answer };

export function useAnswer(request: Request<"ask">): Asking {
  const key = useMemo(() => JSON.stringify(request), [request]);
  return useJob<Omit<Asking, keyof Handle>>(key, async (signal, publish) => {
    const started = performance.now();
    let shown: string | null = null;
    let isGlimpsing = false;
    async function glimpse(milliseconds: number): Promise<void> {
      isGlimpsing = true;
      const { reply } = await run("ask", { ...request, milliseconds }, { signal });
      if (reply?.value) publish({ glimpse: reply });
      shown = reply?.value ?? null;
      if (reply) isGlimpsing = false;
    }
    const direction = request.question === "max" ? 1 : -1;
    const isShown = (best: string): boolean => shown !== null && direction * (Number(shown) - Number(best)) >= 0;
    function hear(news: News<Answer>): void {
      publish(news);
      const [best, elapsed] = [news.progress?.best, performance.now() - started];
      if (!asksForBest(request.question) || !best || isShown(best) || isGlimpsing || elapsed < PATIENCE_MILLISECONDS)
        return;
      void glimpse(Math.ceil(SLACK * elapsed));
    }
    publish(await run("ask", request, { signal, hear }));
  });
}

/**
 * The answer to the question. A search reports the value of its best choice, but gives the choice only when it
 * ends. So whenever a long one gets better, another worker runs it again up to that moment, for a picture.
 */

import { useMemo } from "preact/hooks";
import { type Run, useJob } from "../solver/hooks";
import { run } from "../solver/pool";
import type { Answer, News, Request } from "../solver/protocol";
import { asksForBest } from "../state/schema";

const PATIENCE_MILLISECONDS = 300;
/** The second run may be slower than the first. */
const SLACK = 1.3;

type Heard = News<Answer> & { glimpse?: Answer };

/** The search knows a tighter bound than its glimpse, which stopped earlier. */
function shownOf({ reply, glimpse, draft, progress }: Heard): Answer | undefined {
  const bound = glimpse?.bound && (progress?.bound ?? glimpse.bound);
  return reply ?? (glimpse && { ...glimpse, bound: bound ?? null }) ?? draft;
}

export function useAnswer(request: Request<"ask">): Run<"ask"> & { answer: Answer | undefined } {
  const key = useMemo(() => JSON.stringify(request), [request]);
  const job = useJob<Heard>(key, async (signal, publish) => {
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
  return { ...job, answer: shownOf(job) };
}

/** The controls that go with a question. */

import { ChevronLeft, ChevronRight, Dices, Filter } from "lucide-preact";
import type { JSX } from "preact";
import { useLatest } from "../solver/hooks";
import type { Answer } from "../solver/protocol";
import { asksForBest, type Solve } from "../state/schema";
import { changeProblem, freshSeed, look } from "../state/store";
import { Button, Check } from "../ui/controls";
import { words } from "../words";
import { contextOf } from "./request";

/** A press counts from the choice that was last asked for, which may not have come yet. */
function Pager({ index, answer }: { index: number; answer: Answer | undefined }): JSX.Element {
  const { answer: t, why } = words.value;
  const last = answer?.hasMore === false ? Number(answer.value ?? 1) - 1 : Infinity;
  const go = (step: number) => (): void =>
    look(({ solve }) => (solve.index = Math.max(0, Math.min(solve.index, last) + step)));
  return (
    <div class="row">
      <Button
        icon={ChevronLeft}
        label={t.previous}
        isIcon
        why={Math.min(index, last) === 0 && why.first}
        onClick={go(-1)}
      />
      <Button icon={ChevronRight} label={t.next} isIcon why={index >= last && why.last} onClick={go(1)} />
    </div>
  );
}

function Legend(): JSX.Element {
  const t = words.value.answer;
  return (
    <div class="legend" aria-hidden="true">
      <span>
        {t.fewer} <i class="ramp" /> {t.more}
      </span>
      <span>
        <i class="never" /> {t.never} <i class="always" /> {t.always}
      </span>
    </div>
  );
}

export function VerdictActions({ solve, answer }: { solve: Solve; answer: Answer | undefined }): JSX.Element | null {
  const [t, { question, proof, index }] = [words.value.answer, solve];
  if (question === "sample") {
    return <Button icon={Dices} label={t.another} onClick={() => look(({ solve }) => (solve.seed = freshSeed()))} />;
  }
  if (question === "list") return <Pager index={index} answer={answer} />;
  if (question === "heatmap") return answer?.work ? <Legend /> : null;
  if (!answer?.cover) return null;
  return <Check label={t.proof} value={proof} onChange={(value) => look(({ solve }) => (solve.proof = value))} />;
}

/** After Most or Fewest, the other questions would take choices of every size. This offers to keep to the best. */
export function KeepToBest({ solve: { problem, question, example } }: { solve: Solve }): JSX.Element | null {
  const asked = useLatest(asksForBest(question) ? question : null, example ?? "");
  // Nearly every large choice guards the board, so there it is the smallest that are of interest.
  const end = asked ?? (problem.dominate ? "min" : null);
  const { objective } = contextOf(problem, question);
  const isSized = !objective && (problem.coversAll || problem.size.some(Boolean));
  if (!end || asksForBest(question) || problem.only || isSized) return null;
  const only = objective
    ? ({ max: "heaviest", min: "lightest" } as const)[end]
    : ({ max: "largest", min: "smallest" } as const)[end];
  const label = words.value.choices.kept[only]?.[0] ?? "";
  return <Button icon={Filter} label={label} onClick={() => changeProblem((it) => (it.only = only))} />;
}

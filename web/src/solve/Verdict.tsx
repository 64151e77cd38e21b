/** The answer in words. */

import type { JSX } from "preact";
import type { Answer } from "../solver/protocol";
import { asksForBest, type Problem, type Solve } from "../state/schema";
import { Headline } from "../ui/Headline";
import { grouped, words } from "../words";
import { worded } from "../words/messages";
import { goalOf, thingsOf } from "./sentence";

function totals(problem: Problem, { size, groups, weight, perimeter, layers }: Answer): string {
  const { answer: t, board } = words.value;
  const price = layers.find(({ file }) => file === "prices")?.held;
  const parts = [
    groups !== null && (thingsOf(problem) === "tiles" ? t.tiles(groups) : t.districts(groups)),
    size !== null && t.cells(size),
    weight && board.weight(grouped(weight)),
    price && board.price(grouped(price)),
    perimeter !== null && t.perimeter(perimeter),
  ];
  return parts.filter(Boolean).join(", ");
}

/** How far the bound is from the value, rounded up. */
function gapOf(value: string, bound: string): string | null {
  const gap = Math.abs(Number(bound) / Number(value) - 1);
  return Number.isFinite(gap) ? `${Math.ceil(1000 * gap) / 10}%` : null;
}

function Best({
  problem,
  isMax,
  answer,
  value,
}: {
  problem: Problem;
  isMax: boolean;
  answer: Answer;
  value: string;
}): JSX.Element {
  const [t, goal, { bound, cover, work }] = [words.value.answer, goalOf(problem), answer];
  const took = work ? t.took(work.seconds) : "";
  const proven = cover === null ? `${t.proven} ${took}` : t.covered(cover);
  const proof = bound ? t.bounded(grouped(value), grouped(bound), gapOf(value, bound)) : proven;
  const details = totals(problem, goal === "weight" ? { ...answer, weight: null } : answer);
  const isPlain = goal === "number" && answer.groups === null && !answer.layers.length;
  const unproven = `${t.goals[goal]} ${answer.isWithinGap ? t.withinGap : t.soFar}`;
  return (
    <Headline value={grouped(value)} unit={bound ? unproven : t.best[goal](isMax)}>
      {proof} {!isPlain && `(${details}${goal === "shortfall" ? `; ${t.shortfall}` : ""})`}
    </Headline>
  );
}

export function Verdict({ solve, answer }: { solve: Solve; answer: Answer | undefined }): JSX.Element {
  const [t, { question, problem, seed }] = [words.value.answer, solve];
  if (!answer || (answer.value === null && !answer.work)) return <Headline />;
  const { value, bound, work } = answer;
  const obstacle = work?.obstacle && worded(work.obstacle);
  if (value === null && bound) return <Headline value={t.unknown}>{t.unproven(grouped(bound))}</Headline>;
  if (value === null) return <Headline value={t.noChoice}>{obstacle || t.noChoiceProven}</Headline>;
  if (asksForBest(question)) return <Best problem={problem} isMax={question === "max"} answer={answer} value={value} />;
  if (question === "list") {
    const unit = answer.hasMore === false ? (value === "1" ? t.only : t.last) : undefined;
    return (
      <Headline value={t.choice(grouped(value))} unit={unit}>
        {totals(problem, answer)}
      </Headline>
    );
  }
  if (question === "sample") {
    return <Headline value={t.sampled}>{`${totals(problem, answer)}. ${t.uniform(seed)}`}</Headline>;
  }
  const details = [
    obstacle,
    answer.size !== null && t.ofSize(answer.size),
    work?.symmetries && t.symmetries(work.symmetries),
    value.length > 20 && t.digits(grouped(value.length)),
    question === "heatmap" ? t.heat : `${t.exact} ${work ? t.took(work.seconds) : ""}`,
  ];
  return (
    <Headline value={grouped(value)} unit={t.choices(value === "1")}>
      {details.filter(Boolean).join(" ")}
    </Headline>
  );
}

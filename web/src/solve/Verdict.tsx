/** The answer in words, and the buttons that go with its question. */

import { ChevronLeft, ChevronRight, Dices } from "lucide-preact";
import type { JSX } from "preact";
import type { Answer } from "../solver/protocol";
import { asksForBest, type Solve } from "../state/schema";
import { freshSeed, look } from "../state/store";
import { Button, Check } from "../ui/controls";
import { Headline } from "../ui/Headline";
import { grouped, words } from "../words";
import { worded } from "../words/messages";

interface Props {
  solve: Solve;
  answer: Answer | undefined;
}

function totals({ size, weight, price }: Answer): string {
  const t = words.value.answer;
  const parts = [
    size !== null && t.cells(size),
    weight && words.value.board.weight(weight),
    price && words.value.board.price(price),
  ];
  return parts.filter(Boolean).join(", ");
}

function effort({ work }: Answer): string {
  const t = words.value.answer;
  return work?.method ? t.effort(work.method, grouped(work.steps), work.seconds) : "";
}

export function Verdict({ solve: { question, problem, seed }, answer }: Props): JSX.Element {
  const t = words.value.answer;
  if (!answer || (answer.value === null && !answer.work)) return <Headline />;
  const { value, bound, cover, work } = answer;
  const obstacle = work?.obstacle && worded(work.obstacle);
  if (value === null && bound) return <Headline value={t.unknown}>{t.unproven(bound)}</Headline>;
  if (value === null) return <Headline value={t.noChoice}>{obstacle || t.noChoiceProven}</Headline>;
  if (asksForBest(question)) {
    const unit = problem.weights ? t.bestWeight[question] : t.bestSize[question];
    const proof = bound ? t.unproven(bound) : cover === null ? `${t.proven} ${effort(answer)}` : t.covered(cover);
    return (
      <Headline value={grouped(value)} unit={bound ? t.soFar : unit}>
        {proof} {(answer.weight || answer.price) && `(${totals({ ...answer, weight: null })})`}
      </Headline>
    );
  }
  if (question === "list") {
    const unit = answer.hasMore === false ? (value === "1" ? t.only : t.last) : undefined;
    return (
      <Headline value={t.choice(grouped(value))} unit={unit}>
        {totals(answer)}
      </Headline>
    );
  }
  if (question === "sample") return <Headline value={t.sampled}>{`${totals(answer)}. ${t.uniform(seed)}`}</Headline>;
  const details = [
    obstacle,
    answer.size !== null && t.ofSize(answer.size),
    work?.symmetries && t.symmetries(work.symmetries),
    value.length > 20 && t.digits(grouped(value.length)),
    question === "heatmap" ? t.heat : `${t.exact} ${effort(answer)}`,
  ];
  return (
    <Headline value={grouped(value)} unit={t.choices(value === "1")}>
      {details.filter(Boolean).join(" ")}
    </Headline>
  );
}

export function VerdictActions({ solve: { question, proof }, answer }: Props): JSX.Element | null {
  const t = words.value.answer;
  if (question === "sample") {
    return <Button icon={Dices} label={t.another} onClick={() => look(({ solve }) => (solve.seed = freshSeed()))} />;
  }
  if (question === "list") {
    const index = Number(answer?.value ?? NaN) - 1;
    const go = (step: number) => (): void => look(({ solve }) => (solve.index = index + step));
    return (
      <div class="row">
        <Button icon={ChevronLeft} label={t.previous} isIcon disabled={!(index > 0)} onClick={go(-1)} />
        <Button icon={ChevronRight} label={t.next} isIcon disabled={!answer?.hasMore} onClick={go(1)} />
      </div>
    );
  }
  if (question === "heatmap") {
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
  if (!answer?.cover) return null;
  return <Check label={t.proof} value={proof} onChange={(value) => look(({ solve }) => (solve.proof = value))} />;
}

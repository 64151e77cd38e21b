/** The solution of a level, one step at a time. */

import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Canvas } from "../board/Canvas";
import { useLatest, useTask } from "../solver/hooks";
import type { Cell } from "../solver/protocol";
import { type Marks, noMarks } from "../state/schema";
import { AnswerBar } from "../ui/AnswerBar";
import { Button } from "../ui/controls";
import { Headline } from "../ui/Headline";
import { Trouble } from "../ui/messages";
import { Working } from "../ui/Working";
import { words } from "../words";
import { worded } from "../words/messages";
import type { Level } from "./level";
import { ruledPaddingOf } from "./padding";
import { marksOfStep, printedAt, type Shown, stepped } from "./shown";

export function Explainer({ genre, level, text, answer }: Shown & { level: Level }): JSX.Element {
  const { play: t, why, maker } = words.value;
  const explaining = useTask("explain", text);
  const { steps = [], difficulty } = explaining.reply ?? {};
  const [place, setPlace] = useState(0);
  const step = steps[place];
  const marks = steps.slice(0, place + 1).reduce<Marks>((marks, step) => stepped(marks, step, genre), noMarks());
  const picture = useLatest(useTask("marked", { level: text, marks }).reply?.picture);
  const verdict = answer?.finding?.verdict;
  const headline = (
    <Headline value={step ? t.step(place + 1, steps.length) : explaining.reply && t.noSteps}>
      {difficulty && t.rated(maker.difficulties[difficulty])} {verdict && verdict !== "unique" && t.warnings[verdict]}{" "}
      {step && t.legend}
    </Headline>
  );
  const describe = (cell: Cell): string =>
    genre.clues === "atCorners" ? "" : printedAt(genre, level, cell).join(", ");
  const go = (by: number) => (): void => setPlace((now) => Math.max(0, Math.min(now + by, steps.length - 1)));
  return (
    <>
      <div class="summary">
        {explaining.fault ? <Trouble fault={explaining.fault} /> : headline}
        <div class="aside">
          <Working job={explaining} />
        </div>
      </div>
      <Canvas
        picture={picture}
        label={words.value.puzzle.picture}
        padding={ruledPaddingOf(genre, level)}
        editing={{
          rows: level.rows,
          cols: level.cols,
          hasRulers: true,
          brush: null,
          describe,
          marks: step && marksOfStep(step),
        }}
      />
      <div class="row">
        <Button icon={ChevronLeft} label={t.previous} isIcon why={place === 0 && why.first} onClick={go(-1)} />
        <input
          type="range"
          aria-label={t.position}
          min={0}
          max={Math.max(0, steps.length - 1)}
          value={place}
          onInput={(event) => setPlace(event.currentTarget.valueAsNumber)}
        />
        <Button icon={ChevronRight} label={t.next} isIcon why={place >= steps.length - 1 && why.last} onClick={go(1)} />
      </div>
      <p class="said" aria-live="polite">
        {step && worded(step.message)}
      </p>
      <AnswerBar job={explaining} fault={explaining.fault}>
        {headline}
      </AnswerBar>
    </>
  );
}

/** Playing a level, with hints. */

import { Dot, Lightbulb, PenLine, RectangleHorizontal, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Canvas } from "../board/Canvas";
import { holds } from "../board/grid";
import type { Mark } from "../board/Surface";
import { Tools } from "../board/Tools";
import { useLatest, useTask } from "../solver/hooks";
import type { Cell } from "../solver/protocol";
import { noMarks } from "../state/schema";
import { state } from "../state/store";
import { AnswerBar } from "../ui/AnswerBar";
import { Button } from "../ui/controls";
import { Headline } from "../ui/Headline";
import { Notes, Trouble } from "../ui/messages";
import { Working } from "../ui/Working";
import { words } from "../words";
import { worded } from "../words/messages";
import type { Level } from "./level";
import { fittedMarks, markingBrush, rectangleBrush, setMarks, type Side } from "./marking";
import { ruledPaddingOf } from "./padding";
import { rulesOf } from "./Printed";
import { marksOfStep, printedAt, type Shown, stepped } from "./shown";

export function Player({ genre, level, text, answer }: Shown & { level: Level }): JSX.Element {
  const { play: t, why } = words.value;
  const isByRectangles = genre.mark === "rectangles";
  const sides: Side[] = isByRectangles
    ? ["chosen"]
    : genre.mark === "cave"
      ? ["notChosen", "chosen"]
      : ["chosen", "notChosen"];
  const [wanted, setTool] = useState<Side | "look" | null>(null);
  const tool = wanted ?? sides[0] ?? "look";
  const own = state.value.puzzle.marks;
  const request = { level: text, marks: fittedMarks(own, level, answer) };
  const marked = useTask("marked", request);
  const picture = useLatest(marked.reply?.picture, text.text);
  // A hint is for the marks that it was asked about.
  const [askedAbout, askAbout] = useState("");
  const hinting = useTask("hint", askedAbout === JSON.stringify(request) ? request : null);
  const hint = hinting.reply;

  const names = t.marks[genre.mark];
  const nameOf = (side: Side): string => names[side === "chosen" ? 0 : 1];
  const tools = sides.map((value, place) => {
    const icon = isByRectangles ? RectangleHorizontal : place === 0 ? PenLine : Dot;
    return {
      value,
      label: nameOf(value),
      icon,
      hint: isByRectangles ? t.dragRectangle : genre.mark === "loop" ? t.markInside : t.tapToMark,
    };
  });
  const brush = tool === "look" ? null : isByRectangles ? rectangleBrush : markingBrush(tool, answer?.given ?? []);
  const describe = (cell: Cell): string =>
    [
      ...(genre.clues === "atCorners" ? [] : printedAt(genre, level, cell)),
      ...sides.filter((side) => holds(own[side], cell)).map(nameOf),
    ].join(", ");
  const marks = hint?.step ? marksOfStep(hint.step) : hint?.wrong.map((cell): Mark => ({ cell, kind: "forbidden" }));
  const isSolved = marked.reply?.isSolved;
  const isBlank = !own.chosen.length && !own.notChosen.length && !own.groups.length;
  const headline = <Headline value={isSolved ? t.solved : t.playing}>{rulesOf(genre, level)}</Headline>;
  const step = isByRectangles ? null : hint?.step;
  return (
    <>
      <div class="summary">{headline}</div>
      <Canvas
        picture={picture}
        label={words.value.puzzle.picture}
        padding={ruledPaddingOf(genre, level)}
        editing={{ rows: level.rows, cols: level.cols, hasRulers: true, brush, describe, marks }}
      />
      <Tools tools={tools} tool={tool} onChange={setTool} />
      <div class="row centred">
        <Button
          icon={Lightbulb}
          label={t.hint}
          isPrimary
          why={isSolved && why.solved}
          onClick={() => askAbout(JSON.stringify(request))}
        />
        {step && <Button label={t.apply} onClick={() => setMarks(stepped(own, step, genre))} />}
        <Button icon={RotateCcw} label={t.restart} why={isBlank && why.noMarks} onClick={() => setMarks(noMarks())} />
      </div>
      <Working job={hinting} />
      <p class="said" aria-live="polite">
        {hint && worded(hint.message)} {hint?.step && <small>{t.legend}</small>}
      </p>
      <Trouble fault={marked.fault ?? hinting.fault} />
      {answer?.finding && answer.finding.verdict !== "unique" && <Notes notes={[t.warnings[answer.finding.verdict]]} />}
      <AnswerBar job={hinting} fault={marked.fault}>
        {headline}
      </AnswerBar>
    </>
  );
}

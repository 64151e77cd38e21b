/** One founding problem: a search step by step, beside what each method costs. */

import type { JSX } from "preact";
import { Canvas } from "../board/Canvas";
import { at, HOLE, holds, isLabel, resized, sides } from "../board/grid";
import type { Mark } from "../board/Surface";
import type { Cell, Lap } from "../solver/protocol";
import { LAST_FRAME } from "../state/schema";
import { look, state } from "../state/store";
import { Field, Panel, Radios, Stepper } from "../ui/controls";
import { Headline } from "../ui/Headline";
import { Notes, Trouble } from "../ui/messages";
import { TakeAway } from "../ui/TakeAway";
import { grouped, words } from "../words";
import { boardOf, flipping, OwnBoard, setBoard } from "./boards";
import { GrowthPlot, Swatch } from "./GrowthPlot";
import { lessonOf, type Method, PLANS, type Topic } from "./lessons";
import { Transport } from "./Transport";
import { useLaps } from "./useLaps";
import { usePlayer } from "./usePlayer";

function MethodCard({ method, place, lap }: { method: Method; place: number; lap?: Lap }): JSX.Element {
  const t = words.value.learn;
  const steps = lap && (lap.value === null ? t.over(grouped(lap.steps)) : words.value.work.steps(grouped(lap.steps)));
  return (
    <>
      <Swatch place={place} />
      <strong>{t.methods[method]}</strong>
      <span class="steps">{steps ?? "…"}</span>
      <small>{t.ideas[method]}</small>
    </>
  );
}

export function LessonView({ topic }: { topic: Topic }): JSX.Element {
  const [t, plan, board] = [words.value.learn, PLANS[topic], boardOf(topic)];
  const { frame } = state.value.learn[topic];
  const method = state.value.learn[topic].method as Method;
  const laps = useLaps(topic, board);
  const player = usePlayer(lessonOf(topic, board, method), frame, (to) =>
    look(({ learn }) => (learn[topic].frame = to)),
  );
  const [moment, [rows, cols]] = [player.snapshot?.moment, sides(board)];
  const isOver = moment && moment.frame === player.last && player.last !== LAST_FRAME;
  const answer = plan.methods.map((it) => laps.own?.[it]?.value).find(Boolean);

  function describe(cell: Cell): string {
    const [symbol, t] = [at(board, cell) ?? HOLE, words.value.board];
    const kind = isLabel(symbol) ? symbol : symbol === HOLE ? t.hole : t.open;
    return holds(moment?.chosen, cell) ? `${kind}, ${t.chosen}` : kind;
  }
  const kind = moment?.event === "Attacked" && method !== "matching" ? "forbidden" : "focus";
  const marks = moment?.focus.map((cell): Mark => ({ cell, kind }));
  const cards = plan.methods.map((value, place) => ({
    value,
    label: <MethodCard method={value} place={place} lap={laps.own?.[value]} />,
  }));
  const choose = (method: Method): void => look(({ learn }) => Object.assign(learn[topic], { method, frame: 0 }));
  const resize = (side: number): void => setBoard(topic, resized(board, side, side, plan.symbols[0]));
  return (
    <>
      <section class="stage" aria-label={t.topics[topic]}>
        <div class="summary" aria-busy={player.isPlaying}>
          <Headline
            value={moment ? t.step(grouped(moment.steps)) : undefined}
            unit={moment ? t.found[topic](grouped(moment.found)) : undefined}
          >
            {isOver ? t.ended[topic] : moment ? t.events[method][moment.event] : player.snapshot && t.nothingToDo}
          </Headline>
          <Trouble fault={player.fault} />
        </div>
        <Canvas
          picture={player.snapshot?.picture}
          label={words.value.board.picture}
          editing={{ rows, cols, brush: flipping(topic, ...plan.symbols), describe, marks }}
        />
        <Transport player={player} frame={frame} />
        {player.last === LAST_FRAME && <Notes notes={[t.cut(grouped(LAST_FRAME))]} />}
      </section>
      <div class="side">
        <Panel title={t.problem}>
          <p>
            {t.statements[topic]} {answer && <strong>{t.answer(grouped(answer))}</strong>}
          </p>
          <Field label={t.side}>
            <Stepper label={t.side} value={rows} least={plan.sides[0]} most={plan.sides[1]} onChange={resize} />
          </Field>
          <OwnBoard lesson={topic} />
        </Panel>
        <Panel title={t.method}>
          <Radios look="cards" label={t.method} value={method} options={cards} onChange={choose} />
        </Panel>
        <Panel title={t.growth}>
          <p>{t.whys[topic]}</p>
          <GrowthPlot topic={topic} points={laps.growth ?? []} />
        </Panel>
        <TakeAway picture={player.snapshot?.picture} />
      </div>
    </>
  );
}

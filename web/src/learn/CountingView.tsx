/** How the frontier DP counts: its table after each cell, and where each entry comes from. */

import { SkipBack, SkipForward, StepBack, StepForward } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Canvas } from "../board/Canvas";
import { at, HOLE, OPEN, resized, sides } from "../board/grid";
import { Sides } from "../board/Sides";
import type { Mark } from "../board/Surface";
import type { Cell } from "../solver/protocol";
import { COUNTED, COUNTED_BOARDS } from "../state/schema";
import { look, state } from "../state/store";
import { Button, optionsOf, Panel, Radios } from "../ui/controls";
import { Headline } from "../ui/Headline";
import { Table } from "../ui/Table";
import { TakeAway } from "../ui/TakeAway";
import { grouped, words } from "../words";
import { boardOf, flipping, OwnBoard, setBoard } from "./boards";
import { type Counted, type State, tablesOf, totalOf } from "./frontier";
import { pictureOf, zoneOf } from "./frontierPicture";

const [MOST_ROWS, MOST_COLS] = [12, 6];

const shown = (bits: string): string => bits.replaceAll("0", "○").replaceAll("1", "●");

function States({
  table,
  picked,
  onPick,
}: {
  table: State[];
  picked: State | undefined;
  onPick: (bits: string) => void;
}): JSX.Element {
  const t = words.value.counting;
  return (
    <Table label={t.columns.join(", ")} columns={t.columns}>
      {table.map((state) => (
        <tr class={state === picked ? "picked" : undefined}>
          <th scope="row">
            <button type="button" class="bits" aria-pressed={state === picked} onClick={() => onPick(state.bits)}>
              {shown(state.bits)}
            </button>
          </th>
          <td>{grouped(String(state.count))}</td>
          <td>
            {state.sources.map(({ bits, count, move }) => (
              <small class="bits">{t.source(grouped(String(count)), shown(bits), t.moves[move])}</small>
            ))}
          </td>
        </tr>
      ))}
    </Table>
  );
}

/** A board that has not been edited takes the shape of the problem. */
function choose(problem: Counted): void {
  look(({ learn: { counting } }) => {
    const board = counting.board === COUNTED_BOARDS[counting.problem] ? COUNTED_BOARDS[problem] : counting.board;
    Object.assign(counting, { problem, board, frame: 0 });
  });
}

export function CountingView(): JSX.Element {
  const [{ counting: t, learn, why }, lesson, board] = [words.value, state.value.learn.counting, boardOf("counting")];
  const [{ problem }, [rows, cols]] = [lesson, sides(board)];
  const tables = useMemo(() => tablesOf(problem, board), [problem, lesson.board]);
  const [last, frame] = [rows * cols, Math.min(lesson.frame, rows * cols)];
  const table = tables[frame] ?? [];
  const [wanted, pick] = useState("");
  const picked = table.find(({ bits }) => bits === wanted) ?? table.at(-1);
  const picture = pictureOf(problem, board, frame, picked?.bits ?? "");
  const total = grouped(String(totalOf(tables[last] ?? [])));
  const steps = tables.flat().reduce((steps, { sources }) => steps + sources.length, 0);
  const nodes = tables.slice(1).reduce((nodes, table) => nodes + totalOf(table), 0n);

  const go = (to: number): void => look((it) => (it.learn.counting.frame = Math.max(0, Math.min(to, last))));
  const describe = (cell: Cell): string =>
    at(board, cell) === HOLE ? words.value.board.hole : t.zones[zoneOf(problem, cols, frame, cell)];
  const marks: Mark[] = frame ? [{ cell: [Math.floor((frame - 1) / cols), (frame - 1) % cols], kind: "focus" }] : [];
  const resize = (rows: number, cols: number): void =>
    setBoard("counting", resized(board, rows, Math.min(cols, MOST_COLS), OPEN));
  const [atStart, atEnd] = [frame === 0 && why.first, frame === last && why.last];
  return (
    <>
      <section class="stage" aria-label={learn.topics.counting}>
        <div class="summary">
          <Headline value={t.cell(frame, last)} unit={t.held(table.length, grouped(String(totalOf(table))))}>
            {atEnd ? t.end(total) : atStart ? t.start : t.rules[problem]}
          </Headline>
        </div>
        <div class="row centred">
          <Button icon={SkipBack} label={learn.rewind} isIcon why={atStart} onClick={() => go(0)} />
          <Button icon={StepBack} label={learn.back} isIcon why={atStart} onClick={() => go(frame - 1)} />
          <Button icon={StepForward} label={t.next} isPrimary why={atEnd} onClick={() => go(frame + 1)} />
          <Button icon={SkipForward} label={t.toEnd} isIcon why={atEnd} onClick={() => go(last)} />
        </div>
        <div class="beside">
          <figure>
            <Canvas
              picture={picture}
              label={words.value.board.picture}
              editing={{ rows, cols, brush: flipping("counting", OPEN, HOLE), describe, marks }}
            />
            <figcaption>{t.legends[problem]}</figcaption>
          </figure>
          <States table={table} picked={picked} onPick={pick} />
        </div>
      </section>
      <div class="side">
        <Panel title={learn.problem}>
          <Radios
            look="segments"
            label={learn.problem}
            value={problem}
            options={optionsOf(COUNTED, t.problems)}
            onChange={choose}
          />
          <p>
            {t.statements[problem]} <strong>{learn.answer(total)}</strong>
          </p>
          <Sides rows={rows} cols={cols} longest={MOST_ROWS} widest={MOST_COLS} onChange={resize} />
          <OwnBoard lesson="counting" />
        </Panel>
        <Panel title={t.why}>
          <p>{t.idea}</p>
          <p>{t.cost(grouped(steps), grouped(String(nodes)))}</p>
        </Panel>
        <TakeAway picture={picture} />
      </div>
    </>
  );
}

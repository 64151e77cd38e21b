import { Copy, FolderOpen, Images, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type Grid, LONGEST_SIDE, readBoard, sides } from "../board/grid";
import { Sides } from "../board/Sides";
import { opening } from "../open/opening";
import type { Picture } from "../solver/protocol";
import { type Problem, QUESTIONS } from "../state/schema";
import { changeProblem, look, state } from "../state/store";
import { Button, Field, optionsOf, Panel, Radios } from "../ui/controls";
import { Notes, Trouble } from "../ui/messages";
import { codeSnippets, TakeAway } from "../ui/TakeAway";
import { Working } from "../ui/Working";
import { words } from "../words";
import { resize } from "./brushes";
import { Constraints } from "./Constraints";
import { Editor } from "./Editor";
import { CONTROLLED, Options, setter } from "./fields";
import { Gallery } from "./Gallery";
import { requestOf } from "./request";

import { useAnswer } from "./useAnswer";
import { Verdict, VerdictActions } from "./Verdict";

function BoardPanel({
  problem,
  board,
  picture,
}: {
  problem: Problem;
  board: Grid | null;
  picture?: Picture | null;
}): JSX.Element {
  const [isBrowsing, setBrowsing] = useState(false);
  const t = words.value.board;
  const [rows, cols] = sides(board ?? []);
  return (
    <Panel title={t.title}>
      <div class="actions">
        <Button icon={Images} label={words.value.gallery.title} isPrimary onClick={() => setBrowsing(true)} />
        <Button icon={FolderOpen} label={words.value.open.button} onClick={() => (opening.value = { text: "" })} />
      </div>
      {board ? (
        <Sides
          rows={rows}
          cols={cols}
          longest={LONGEST_SIDE}
          onChange={(...to) => changeProblem((it) => resize(it, ...to))}
        />
      ) : (
        picture && <Field label={t.size}>{`${picture.rows} × ${picture.cols}`}</Field>
      )}
      {(problem.weights || problem.prices) && (
        <div class="actions">
          {problem.weights && <Button icon={Trash2} label={t.dropWeights} onClick={() => setter("weights")(null)} />}
          {problem.prices && <Button icon={Trash2} label={t.dropPrices} onClick={() => setter("prices")(null)} />}
        </div>
      )}
      {isBrowsing && <Gallery onClose={() => setBrowsing(false)} />}
    </Panel>
  );
}

export function SolveView(): JSX.Element {
  const [t, { solve }] = [words.value, state.value];
  const { problem, question } = solve;
  const board = useMemo(() => readBoard(problem.board), [problem.board]);
  const [request, entryError] = useMemo(() => requestOf(solve), [solve]);
  const asking = useAnswer(request);
  const answer = asking.reply ?? asking.glimpse ?? asking.draft;
  const fault = entryError ?? asking.fault;
  const isBeside = CONTROLLED.includes(fault?.field ?? "");
  const snippets = [
    ...codeSnippets("snippets", request),
    ...(question === "count" ? [{ label: t.take.count, icon: Copy, text: () => answer?.value ?? null }] : []),
  ];
  return (
    <>
      <section class="stage" aria-label={t.views.solve} aria-busy={asking.isWorking}>
        <Radios
          look="segments"
          label={t.answer.question}
          value={question}
          options={optionsOf(QUESTIONS, t.answer.questions)}
          onChange={(value) => look(({ solve }) => (solve.question = value))}
        />
        <div class="summary">
          {!fault && <Verdict solve={solve} answer={answer} />}
          {!fault && <VerdictActions solve={solve} answer={answer} />}
          {isBeside ? <p class="detail">{t.errors.seeControl}</p> : <Trouble fault={fault} />}
          <Working job={asking} />
        </div>
        <Editor problem={problem} board={board} answer={answer} />
        <Notes notes={answer?.notes} />
        {problem.prices && !problem.budget.some(Boolean) && <Notes notes={[t.constraints.noBudget]} />}
      </section>
      <div class="side">
        {/* On a phone the board is out of sight while the rules are set. */}
        <div class="echo" aria-hidden="true" inert>
          {!fault && <Verdict solve={solve} answer={answer} />}
        </div>
        <BoardPanel problem={problem} board={board} picture={answer?.picture} />
        <Panel title={t.rules.title}>
          <Options panel="rules" problem={problem} question={question} fault={fault} />
        </Panel>
        <Constraints problem={problem} fault={fault} question={question} />
        <TakeAway picture={answer?.picture} snippets={entryError ? [] : snippets} />
      </div>
    </>
  );
}

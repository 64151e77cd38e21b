import { Map as MapIcon } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { readBoard } from "../board/grid";
import type { Answer } from "../solver/protocol";
import { QUESTIONS } from "../state/schema";
import { look, state } from "../state/store";
import { AnswerBar } from "../ui/AnswerBar";
import { Button, optionsOf, Radios } from "../ui/controls";
import { Notes, Trouble } from "../ui/messages";
import { answerSnippet, codeSnippets, download, TakeAway } from "../ui/TakeAway";
import { Working } from "../ui/Working";
import { words } from "../words";
import { BoardPanel } from "./BoardPanel";
import { Editor } from "./Editor";
import { Layers, MissingData, Report } from "./Layers";
import { numbersInUse, requestOf } from "./request";
import { Rules } from "./Rules";
import { goalOf, sentenceOf } from "./sentence";
import { useAnswer } from "./useAnswer";
import { Verdict } from "./Verdict";
import { KeepToBest, VerdictActions } from "./VerdictActions";

function SaveGeoTiff({ answer }: { answer: Answer | undefined }): JSX.Element {
  const t = words.value;
  const save = (): void => download("gridpick.tif", "image/tiff", new Uint8Array(answer?.geotiff ?? []));
  return <Button icon={MapIcon} label={t.take.geotiff} why={!answer?.geotiff && t.why.noChoice} onClick={save} />;
}

export function SolveView(): JSX.Element {
  const [t, { solve }] = [words.value, state.value];
  const { problem, question } = solve;
  const board = useMemo(() => readBoard(problem.board), [problem.board]);
  const [request, entryError] = useMemo(() => requestOf(solve), [solve]);
  const asking = useAnswer(request);
  const { answer } = asking;
  const fault = entryError ?? asking.fault;
  const questions = { ...t.answer.questions, ...(goalOf(problem) !== "number" && { min: t.answer.least }) };
  const snippets = [
    ...codeSnippets("snippets", entryError ? null : request),
    ...(question === "count" ? [answerSnippet(t.take.count, answer?.value)] : []),
  ];
  const verdict = <Verdict solve={solve} answer={answer} />;
  return (
    <>
      <section class="stage" aria-label={t.views.solve} aria-busy={asking.isWorking}>
        <Radios
          look="segments"
          label={t.answer.question}
          value={question}
          options={optionsOf(QUESTIONS, questions)}
          onChange={(value) => look(({ solve }) => (solve.question = value))}
        />
        <div class="summary stated">
          <p class="statement">{sentenceOf(problem, question)}</p>
          {fault ? <Trouble fault={fault} /> : verdict}
          <div class="aside">
            {!fault && <VerdictActions solve={solve} answer={answer} />}
            {fault && <MissingData problem={problem} />}
            <KeepToBest solve={solve} />
            <Working job={asking} />
          </div>
        </div>
        <Editor problem={problem} board={board} answer={answer} />
        <Notes notes={answer?.notes} />
        {numbersInUse(problem).prices && !problem.budget.some(Boolean) && <Notes notes={[t.rules.noBudget]} />}
        <Report layers={problem.layers} report={answer?.layers ?? []} />
      </section>
      <div class="side">
        <BoardPanel problem={problem} board={board} picture={answer?.picture} />
        <Rules problem={problem} question={question} fault={fault} />
        <Layers problem={problem} fault={fault} />
        <TakeAway picture={answer?.picture} snippets={snippets}>
          {(problem.weights || problem.layers.length > 0 || problem.placement) && <SaveGeoTiff answer={answer} />}
        </TakeAway>
      </div>
      <AnswerBar job={asking} fault={fault}>
        {verdict}
      </AnswerBar>
    </>
  );
}

import { Link2, Printer, Type } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { LONGEST_SIDE } from "../board/grid";
import { useTask } from "../solver/hooks";
import type { LevelText, PuzzleAnswer } from "../solver/protocol";
import { isEqual } from "../state/plain";
import { MODES } from "../state/schema";
import { look, state } from "../state/store";
import { Button, optionsOf, Radios } from "../ui/controls";
import { Notes, Trouble } from "../ui/messages";
import { answerSnippet, codeSnippets, linkSnippet, type Snippet, TakeAway } from "../ui/TakeAway";
import { Working } from "../ui/Working";
import { words } from "../words";
import { worded } from "../words/messages";
import { Explainer } from "./Explainer";
import { readLevel, runsOf } from "./level";
import { LevelPanel } from "./LevelPanel";
import { stateToPlay } from "./levels";
import { Maker } from "./Maker";
import { Player } from "./Player";
import { Printed } from "./Printed";
import { PuzzleEditor } from "./PuzzleEditor";
import type { Shown } from "./shown";

function snippetsOf(level: LevelText, answer: PuzzleAnswer | undefined): Snippet[] {
  const { take: t, why } = words.value;
  const remark = answer ? answer.aboutLink && worded(answer.aboutLink) : why.noAnswer;
  return [
    linkSnippet(t.playLink, () => stateToPlay(level)),
    ...codeSnippets("puzzleSnippets", level),
    answerSnippet(t.text, answer?.text ?? `${level.text}\n`, Type),
    { label: t.puzzLink, icon: Link2, copy: () => ({ text: answer?.link, remark }) },
  ];
}

function Stage(shown: Shown & { drawing: [number, number][] | null }): JSX.Element {
  const [{ mode }, { level, genre, text }] = [state.value.puzzle, shown];
  if (mode === "edit") return <PuzzleEditor {...shown} />;
  if (!level) return <Notes notes={[words.value.tools.tooLarge(LONGEST_SIDE)]} />;
  if (mode === "play") return <Player key={genre.name} {...shown} level={level} />;
  return <Explainer key={genre.name + text.text} {...shown} level={level} />;
}

export function PuzzleView(): JSX.Element {
  const [t, { puzzle }] = [words.value, state.value];
  const listing = useTask("genres", {});
  const genre = listing.reply?.find(({ name }) => name === puzzle.genre);
  const whole = useMemo(() => (genre ? readLevel(puzzle.text, genre) : null), [puzzle.text, genre]);
  const level = whole && Math.max(whole.rows, whole.cols) <= LONGEST_SIDE ? whole : null;
  const isDrawn = level && puzzle.drawing && isEqual(runsOf(puzzle.drawing, level.rows, level.cols), level.margins);
  const [text, drawing] = [{ genre: puzzle.genre, text: puzzle.text }, isDrawn ? puzzle.drawing : null];
  const solving = useTask("puzzle", whole && { level: text, drawing });
  const answer = solving.reply ?? solving.draft;
  const finding = puzzle.showsSolution && puzzle.mode === "edit" ? answer?.finding : undefined;
  const printed = finding?.verdict === "unique" ? finding.picture : undefined;
  const solution = answer?.finding?.verdict === "none" ? undefined : answer?.finding?.cells;
  return (
    <>
      <section class="stage" aria-label={t.views.puzzles} aria-busy={solving.isWorking || listing.isWorking}>
        <Radios
          look="segments"
          label={t.puzzle.mode}
          value={puzzle.mode}
          options={optionsOf(MODES, t.puzzle.modes)}
          onChange={(mode) => look((it) => (it.puzzle.mode = mode))}
        />
        <Working job={listing} />
        {genre && whole ? (
          <Stage genre={genre} level={level} text={text} solving={solving} answer={answer} drawing={drawing} />
        ) : (
          <Trouble fault={listing.reply ? { field: null, code: "level" } : listing.fault} />
        )}
      </section>
      <div class="side">
        <LevelPanel genres={listing.reply ?? []} genre={genre} level={level} picture={drawing ?? solution} />
        {genre && <Maker genre={genre} />}
        <TakeAway picture={finding?.picture ?? answer?.blank} snippets={snippetsOf(text, answer)}>
          <Button
            icon={Printer}
            label={printed ? t.puzzle.printSolved : t.puzzle.print}
            why={!answer && t.why.noAnswer}
            onClick={() => print()}
          />
        </TakeAway>
      </div>
      {genre && answer && <Printed genre={genre} level={whole} blank={answer.blank} solution={printed} />}
    </>
  );
}

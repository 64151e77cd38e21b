import { FilePlus2, FolderOpen, Link2, Printer, Type } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Canvas } from "../board/Canvas";
import { Drawing } from "../board/Drawing";
import { LONGEST_SIDE } from "../board/grid";
import { Sides } from "../board/Sides";
import { opening } from "../open/opening";
import { catalogue, catalogueFault } from "../solver/catalogue";
import { useLatest, useTask } from "../solver/hooks";
import type { Genre, PageError, PuzzleAnswer, PuzzleData } from "../solver/protocol";
import { change, look, state } from "../state/store";
import { Button, Check, Field, Panel, Select, Stepper } from "../ui/controls";
import { Headline } from "../ui/Headline";
import { Notes, Trouble } from "../ui/messages";

import { codeSnippets, type Snippet, TakeAway } from "../ui/TakeAway";
import { Working } from "../ui/Working";
import { genreName, words } from "../words";
import { worded } from "../words/messages";
import { setLevel } from "./brushes";
import { puzzleData } from "./data";
import { blankLevel, type Level, readLevel, resizedLevel, writeLevel } from "./level";
import { Maker } from "./Maker";
import { marginOf, PuzzleEditor } from "./PuzzleEditor";

const BLANK_SIDE = 6;
const DAMAGED: PageError = { field: null, code: "level" };

const rulesOf = (genre: Genre): string => words.value.puzzle.rules[genre.name] ?? `${genre.about}.`;

function startAfresh(genre: Genre, level: Level | null, keepsRooms = false): void {
  const blank = blankLevel(genre, level?.rows ?? BLANK_SIDE, level?.cols ?? BLANK_SIDE);
  const fits = keepsRooms && blank.rooms && (genre.hasHoles || !level?.rooms?.flat().includes("#"));
  const text = writeLevel({ ...blank, rooms: (fits ? level?.rooms : null) ?? blank.rooms });
  change(({ puzzle }) => Object.assign(puzzle, { genre: genre.name, text }));
}

function snippetsOf(data: PuzzleData, { text, link }: PuzzleAnswer): Snippet[] {
  const t = words.value.take;
  return [
    ...codeSnippets("puzzleSnippets", data),
    { label: t.text, icon: Type, text: () => text },
    ...(link ? [{ label: t.puzzLink, icon: Link2, text: () => link }] : []),
  ];
}

function Third({ genre, level }: { genre: Genre; level: Level }): JSX.Element | null {
  const t = words.value.puzzle;
  const set = (third: number | null): void => setLevel({ ...level, third });
  if (!genre.third) return null;
  const [label, least] = genre.third === "stars" ? [t.stars, 1] : [t.mines, 0];
  return (
    <>
      {genre.third === "total" && (
        <Check label={t.hasTotal} value={level.third !== null} onChange={(has) => set(has ? level.rows : null)} />
      )}
      {level.third !== null && (
        <Field label={label}>
          <Stepper label={label} value={level.third} least={least} most={level.rows * level.cols} onChange={set} />
        </Field>
      )}
    </>
  );
}

function LevelPanel({ genre, level }: { genre: Genre | undefined; level: Level | null }): JSX.Element {
  const [t, { genres }] = [words.value, catalogue.value];
  const options = genres.map(({ name }) => ({ value: name, label: genreName(name) }));
  return (
    <Panel title={t.puzzle.title}>
      <Field label={t.puzzle.genre}>
        <Select
          label={t.puzzle.genre}
          value={genre?.name ?? ""}
          options={options}
          onChange={(name) => genres.filter((it) => it.name === name).forEach((it) => startAfresh(it, level, true))}
        />
      </Field>
      <p class="detail">{genre && rulesOf(genre)}</p>
      {genre && level && (
        <>
          <Sides
            rows={level.rows}
            cols={level.cols}
            longest={LONGEST_SIDE - 1}
            onChange={(...to) => setLevel(resizedLevel(level, genre, ...to))}
          />
          <Third genre={genre} level={level} />
        </>
      )}
      <div class="actions">
        <Button icon={FolderOpen} label={t.open.button} onClick={() => (opening.value = { text: "" })} />
        <Button icon={FilePlus2} label={t.puzzle.blank} onClick={() => genre && startAfresh(genre, level)} />
      </div>
    </Panel>
  );
}

function Verdict({ finding }: { finding: PuzzleAnswer["finding"] | undefined }): JSX.Element {
  const t = words.value.puzzle;
  if (!finding) return <Headline />;
  const details = {
    unique: t.isUnique,
    many: t.differ(finding.flagged.length),
    none: finding.conflict && worded(finding.conflict),
  };
  return <Headline value={t.verdicts[finding.verdict]}>{details[finding.verdict]}</Headline>;
}

export function PuzzleView(): JSX.Element {
  const [t, { genre: name, text, showsSolution }] = [words.value.puzzle, state.value.puzzle];
  const genre = catalogue.value.genres.find((it) => it.name === name);
  const whole = useMemo(() => (genre ? readLevel(text, genre) : null), [text, genre]);
  const data = useMemo(() => (genre && whole ? puzzleData(whole, genre) : null), [whole]);
  const level = whole && Math.max(whole.rows, whole.cols) <= LONGEST_SIDE ? whole : null;
  const solving = useTask("puzzle", data);
  const isLoading = !catalogue.value.genres.length;
  const fault = isLoading ? catalogueFault.value : data ? solving.fault : DAMAGED;
  const answer = solving.reply ?? solving.draft;
  // The second solution keeps its place while the next verdict is sought.
  const verdict = useLatest(answer?.finding?.verdict);
  const shown = showsSolution ? answer?.finding : undefined;
  return (
    <>
      <section
        class="stage"
        aria-label={words.value.views.puzzles}
        aria-busy={solving.isWorking || (isLoading && !fault)}
      >
        <div class="summary">
          {fault ? <Trouble fault={fault} /> : <Verdict finding={answer?.finding} />}
          <Check
            label={t.showSolution}
            value={showsSolution}
            onChange={(value) => look(({ puzzle }) => (puzzle.showsSolution = value))}
          />
          <Working job={solving} />
        </div>
        {genre && <PuzzleEditor genre={genre} level={level} blank={answer?.blank} finding={shown} />}
        <Notes notes={answer?.notes} />
        {genre && showsSolution && verdict === "many" && (
          <figure class="case">
            <Canvas picture={shown?.picture} label={t.second} panel={1} margin={marginOf(genre)} />
            <figcaption>{t.second}</figcaption>
          </figure>
        )}
      </section>
      <div class="side">
        <LevelPanel genre={genre} level={level} />
        <Maker />
        <TakeAway picture={shown?.picture ?? answer?.blank} snippets={data && answer ? snippetsOf(data, answer) : []}>
          <Button icon={Printer} label={t.print} disabled={!answer} onClick={print} />
        </TakeAway>
      </div>
      {genre && answer && (
        <div class="printed">
          <h2>{genreName(name)}</h2>
          <p>
            {rulesOf(genre)}{" "}
            {genre.third && level?.third != null && `${genre.third === "stars" ? t.stars : t.mines}: ${level.third}`}
          </p>
          <Drawing picture={answer.blank} label={t.picture} margin={marginOf(genre)} />
          {shown?.verdict === "unique" && (
            <Drawing picture={shown.picture} label={t.showSolution} margin={marginOf(genre)} />
          )}
        </div>
      )}
    </>
  );
}

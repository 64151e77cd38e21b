/** The genre of the level, its size, and the numbers that go with it. */

import { FilePlus2, FolderOpen, TextCursorInput } from "lucide-preact";
import type { JSX } from "preact";
import { LONGEST_SIDE } from "../board/grid";
import { Sides } from "../board/Sides";
import { opening } from "../open/opening";
import type { Cell, Genre } from "../solver/protocol";
import { change, state } from "../state/store";
import { Button, Check, Field, Panel, Select, Stepper } from "../ui/controls";
import { genreName, words } from "../words";
import { setLevel } from "./brushes";
import { blankLevel, hasBits, type Level, resizedLevel, runsOf, writeLevel } from "./level";
import { putLevel } from "./levels";
import { rulesOf } from "./Printed";

const BLANK_SIDE = 6;
/** A fleet has a control for each length up to this, or up to its longest ship. */
const USUAL_LONGEST_SHIP = 5;

/** It has the size of the level before it, and perhaps its `rooms`. */
function blankText(genre: Genre, before: Level | null, rooms?: Level["rooms"]): string {
  const fitted = (side = BLANK_SIDE): number => side + (hasBits(genre) ? side % 2 : 0);
  const blank = blankLevel(genre, fitted(before?.rows), fitted(before?.cols));
  const keepsRooms = genre.hasRooms && rooms && (genre.hasHoles || !rooms.flat().includes("#"));
  return writeLevel(keepsRooms ? { ...blank, rooms } : blank, genre);
}

function switchTo(genre: Genre, before: Level | null): void {
  const level = state.value.puzzle.others[genre.name] ?? { text: blankText(genre, before, before?.rooms) };
  change((draft) => putLevel(draft, { genre: genre.name, ...level }));
}

/** The clues of a nonogram follow its `picture`, if it has one. */
function resize(genre: Genre, level: Level, picture: Cell[] | undefined, rows: number, cols: number): void {
  const resized = resizedLevel(level, genre, rows, cols);
  const drawing = genre.margins === "runs" ? picture?.filter(([row, col]) => row < rows && col < cols) : undefined;
  const text = writeLevel(drawing ? { ...resized, margins: runsOf(drawing, rows, cols) } : resized, genre);
  change(({ puzzle }) => Object.assign(puzzle, { text, drawing: drawing ?? null }));
}

function Extras({ genre, level }: { genre: Genre; level: Level }): JSX.Element {
  const [t, { extras, rows, cols }] = [words.value.puzzle, level];
  const set = (part: Partial<Level>): void => setLevel({ ...level, ...part }, genre);
  const length = genre.third === "fleet" ? Math.max(USUAL_LONGEST_SHIP, extras.length) : extras.length;
  const numbers = Array.from({ length }, (_, place) => extras[place] ?? 0);
  const labelOf = (place: number): string =>
    genre.third === "fleet" ? t.ships(place + 1) : genre.third === "total" ? t.mines : t.stars;
  return (
    <>
      {hasBits(genre) && (
        <Check
          label={t.distinctLines}
          value={level.hasDistinctLines}
          onChange={(has) => set({ hasDistinctLines: has })}
        />
      )}
      {genre.third === "total" && (
        <Check label={t.hasTotal} value={length > 0} onChange={(has) => set({ extras: has ? [rows] : [] })} />
      )}
      {numbers.map((number, place) => (
        <Field label={labelOf(place)}>
          <Stepper
            label={labelOf(place)}
            value={number}
            least={genre.third === "stars" ? 1 : 0}
            most={rows * cols}
            onChange={(to) => set({ extras: numbers.with(place, to) })}
          />
        </Field>
      ))}
    </>
  );
}

interface Props {
  genres: Genre[];
  genre: Genre | undefined;
  level: Level | null;
  /** The cells of a solution. */
  picture: Cell[] | undefined;
}

export function LevelPanel({ genres, genre, level, picture }: Props): JSX.Element {
  const [t, { text, mode }] = [words.value, state.value.puzzle];
  const options = genres.map(({ name }) => ({ value: name, label: genreName(name) }));
  options.sort((one, other) => one.label.localeCompare(other.label));
  function startBlank(genre: Genre): void {
    change((draft) => {
      putLevel(draft, { genre: genre.name, text: blankText(genre, level) });
      draft.puzzle.mode = "edit";
    });
  }
  return (
    <Panel title={t.puzzle.title}>
      <Field label={t.puzzle.genre}>
        <Select
          label={t.puzzle.genre}
          value={genre?.name ?? ""}
          options={options}
          onChange={(name) => genres.filter((it) => it.name === name).forEach((it) => switchTo(it, level))}
        />
      </Field>
      {mode !== "play" && <p class="detail">{genre && rulesOf(genre, level)}</p>}
      {genre && level && mode === "edit" && (
        <>
          <Sides
            rows={level.rows}
            cols={level.cols}
            longest={LONGEST_SIDE - 2}
            step={hasBits(genre) ? 2 : 1}
            onChange={(...to) => resize(genre, level, picture, ...to)}
          />
          <Extras genre={genre} level={level} />
        </>
      )}
      <div class="actions">
        <Button icon={FolderOpen} label={t.open.button} onClick={() => (opening.value = { text: "" })} />
        <Button
          icon={FilePlus2}
          label={t.puzzle.blank}
          why={!genre && t.why.noGenre}
          onClick={() => genre && startBlank(genre)}
        />
        <Button
          icon={TextCursorInput}
          label={t.puzzle.asText}
          onClick={() => (opening.value = { text, isDraft: true })}
        />
      </div>
    </Panel>
  );
}

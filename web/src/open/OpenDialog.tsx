/** Shows how a text or a file is read, and lets that be changed before it replaces the board. */

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { boardData } from "../board/data";
import { catalogue } from "../solver/catalogue";
import { useJob, useLatest } from "../solver/hooks";
import { run } from "../solver/pool";
import type { Imported, Kind, News, Request } from "../solver/protocol";
import { state } from "../state/store";
import { Button, Check, Entry, Field, optionsOf, Radios, Select, Stepper } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Alert, Notes, Trouble } from "../ui/messages";
import { Working } from "../ui/Working";
import { genreName, words } from "../words";
import { adopt, opening, type Source } from "./opening";

const MOST_MEGABYTES = 64;
/** A longer text would make its field slow. */
const LONGEST_SHOWN = 100_000;
const KINDS: Kind[] = ["board", "weights", "prices", "puzzle"];
const SYMBOLS = ["open", "holes", "walls"] as const;
const PLAIN = {
  open: "",
  holes: "",
  walls: "",
  skip_lines: "",
  encoding: "",
  headings: "",
  decimal: "",
  no_data: "",
  stars: "",
  genre: "",
  isCased: false,
};

let sources = 0;

const symbolsOf = (entry: string): string[] =>
  entry
    .split(" ")
    .filter(Boolean)
    .map((it) => (it === "''" ? "" : it));
const numberOf = (entry: string): number | null => (entry.trim() ? Number(entry) : null);

function requestOf(kind: Kind | null, entries: typeof PLAIN, source: Source): Request<"import"> {
  const spec = {
    ...Object.fromEntries(SYMBOLS.map((meaning) => [meaning, symbolsOf(entries[meaning])])),
    case_sensitive: entries.isCased,
    skip_lines: numberOf(entries.skip_lines),
    encoding: ("file" in source && entries.encoding) || null,
    headings: entries.headings || null,
    decimal: entries.decimal || null,
    no_data: symbolsOf(entries.no_data),
    puzzle: entries.genre || null,
    stars: numberOf(entries.stars),
  };
  const { board, weights } = state.value.solve.problem;
  return { kind, spec, board: boardData(board), hasWeights: weights !== null, usualGenre: state.value.puzzle.genre };
}

export function OpenDialog({ source }: { source: Source }): JSX.Element {
  const t = words.value.open;
  const [chosenKind, setKind] = useState<Kind | null>(state.value.view === "puzzles" ? "puzzle" : null);
  const [entries, setEntries] = useState(PLAIN);
  const [place, setPlace] = useState(1);
  const [number, blob] = useMemo(() => [++sources, "file" in source ? source.file : new Blob([source.text])], [source]);
  const [arrival] = useState(number);
  const isNumberBad = ![entries.skip_lines, entries.stars].every((entry) => /^\d{0,6}$/.test(entry.trim()));
  const refusal =
    blob.size > MOST_MEGABYTES * 2 ** 20 ? t.tooLarge(MOST_MEGABYTES) : isNumberBad && words.value.errors.whole;
  const isEmpty = "text" in source && !source.text;
  const key = refusal || isEmpty ? null : JSON.stringify([number, chosenKind, entries]);
  const reading = useJob<News<Imported>>(key, async (signal, publish) => {
    const file = await blob.arrayBuffer().then(
      (bytes) => new Uint8Array(bytes),
      () => null,
    );
    if (!file) return publish({ fault: { field: null, code: "unreadable" } });
    publish(await run("import", requestOf(chosenKind, entries, source), { signal, file }));
  });
  const imported = reading.reply;
  const hasFailed = useLatest(reading.fault && true);
  const kind = chosenKind ?? imported?.kind ?? "board";
  const close = (): void => void (opening.value = null);
  function confirm(): void {
    if (imported) adopt(imported, Math.min(place, imported.puzzles.length) - 1);
    close();
  }
  // One link, pasted on the page, leaves nothing to ask.
  const isPlain = number === arrival && entries === PLAIN && imported?.puzzles.length === 1 && !imported.notes.length;
  useEffect(() => void (isPlain && confirm()), [isPlain]);

  const entry = (name: "open" | "holes" | "walls" | "skip_lines" | "no_data" | "stars"): JSX.Element => (
    <Field label={t.fields[name]}>
      <Entry
        label={t.fields[name]}
        value={entries[name]}
        onChange={(value) => setEntries({ ...entries, [name]: value })}
      />
    </Field>
  );
  const choice = (name: "encoding" | "headings" | "decimal"): JSX.Element => (
    <Field label={t.fields[name]}>
      <Select
        label={t.fields[name]}
        value={entries[name]}
        options={Object.entries(t.choices[name]).map(([value, label]) => ({ value, label }))}
        onChange={(value) => setEntries({ ...entries, [name]: value })}
      />
    </Field>
  );
  // What a file holds is not known while it is refused.
  const hasNumbers = kind === "weights" || kind === "prices" || (hasFailed && chosenKind === null);
  const genres = catalogue.value.genres.map(({ name }) => ({ value: name, label: genreName(name) }));
  const text = "text" in source && source.text.length <= LONGEST_SHOWN ? source.text : null;
  return (
    <Dialog title={t.title} onClose={close}>
      <textarea
        aria-label={t.text}
        rows={7}
        autofocus
        spellcheck={false}
        wrap="off"
        value={text ?? ""}
        placeholder={text !== null ? t.placeholder : "file" in source ? source.file.name : t.longText}
        onInput={(event) => (opening.value = { text: event.currentTarget.value })}
      />
      <input
        type="file"
        aria-label={t.file}
        onChange={({ currentTarget: { files } }) => files?.[0] && (opening.value = { file: files[0] })}
      />
      <Radios look="segments" label={t.readAs} value={kind} options={optionsOf(KINDS, t.kinds)} onChange={setKind} />
      {kind === "puzzle" && (
        <Field label={t.fields.genre}>
          <Select
            label={t.fields.genre}
            value={entries.genre}
            options={[{ value: "", label: t.fromLink(genreName(state.value.puzzle.genre)) }, ...genres]}
            onChange={(genre) => setEntries({ ...entries, genre })}
          />
        </Field>
      )}
      {kind === "puzzle" && (entries.genre || state.value.puzzle.genre) === "star-battle" && entry("stars")}
      {refusal && <Alert text={refusal} />}
      <Trouble fault={reading.fault} />
      <details open={hasFailed}>
        <summary>{t.spelling}</summary>
        <div class="pairs">
          {kind !== "puzzle" && SYMBOLS.map(entry)}
          {entry("skip_lines")}
          {"file" in source && choice("encoding")}
          {choice("headings")}
          {hasNumbers && choice("decimal")}
          {hasNumbers && entry("no_data")}
          {kind === "board" && (
            <Check
              label={t.fields.case_sensitive}
              value={entries.isCased}
              onChange={(isCased) => setEntries({ ...entries, isCased })}
            />
          )}
        </div>
      </details>
      <Notes notes={imported?.notes} />
      {imported?.kind === "weights" && imported.board !== null && <Notes notes={[t.replacesBoard]} />}
      <Working job={reading} />
      <div class="row spread last">
        <p role="status">{imported && t.found(t.kinds[imported.kind], imported.rows, imported.cols)}</p>
        {imported && imported.puzzles.length > 1 && (
          <Stepper label={t.which} value={place} least={1} most={imported.puzzles.length} onChange={setPlace} />
        )}
        <Button label={t.confirm} isPrimary disabled={!imported} onClick={confirm} />
      </div>
    </Dialog>
  );
}

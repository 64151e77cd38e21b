/** Shows how a text or a file is read and what it will replace, and lets that be changed first. */

import { FileUp } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { boardText } from "../board/data";
import { clausesOfRules } from "../solve/sentence";
import { useLatest } from "../solver/hooks";
import { isUnloaded } from "../solver/pool";
import type { Imported, Kind } from "../solver/protocol";
import { followLink, ownLinkIn } from "../state/address";
import { replace, state } from "../state/store";
import { Button, Check, Field, optionsOf, Radios, Select, Stepper } from "../ui/controls";
import { Dialog } from "../ui/Dialog";
import { Alert, Notes, Trouble } from "../ui/messages";
import { Working } from "../ui/Working";
import { genreName, words } from "../words";
import { adopt, boardFor, inherited, keepsLayers, lessonInView, needsKind } from "./adopt";
import { opening, type Source, sourceOfFiles } from "./opening";
import { Spelling, SpellingEntry, UNSPELT } from "./Spelling";
import { useReading } from "./useReading";

/** A longer text would make its field slow. */
const LONGEST_SHOWN = 100_000;
const KINDS: Kind[] = ["board", "weights", "prices", "layers", "puzzle"];

function SourceEntry({ source }: { source: Source }): JSX.Element {
  const t = words.value.open;
  const text = "text" in source && source.text.length <= LONGEST_SHOWN ? source.text : null;
  return (
    <>
      <textarea
        aria-label={t.text}
        rows={text === null ? 2 : 7}
        autofocus
        spellcheck={false}
        wrap="off"
        value={text ?? ""}
        placeholder={text !== null ? t.placeholder : "files" in source ? source.files[0].name : t.longText}
        onInput={(event) => (opening.value = { text: event.currentTarget.value })}
      />
      <label class="button file">
        <FileUp size={17} aria-hidden="true" />
        {t.file}
        <input
          type="file"
          multiple
          class="unseen"
          onChange={({ currentTarget: { files } }) => (opening.value = sourceOfFiles(files) ?? source)}
        />
      </label>
    </>
  );
}

/** What is lost if the board of Solve is replaced. */
function Replaced({
  imported,
  keepsRules,
  onChange,
}: {
  imported: Imported;
  keepsRules: boolean;
  onChange: (keeps: boolean) => void;
}): JSX.Element {
  const [t, { solve }] = [words.value.open, state.value];
  const rules = clausesOfRules(inherited(solve), solve.question);
  const { weights, prices, require, forbid, layers } = solve.problem;
  const keeps = layers.length > 0 && keepsLayers(solve, imported);
  const lost = [
    t.parts.board,
    weights && t.parts.weights,
    prices && t.parts.prices,
    require.length + forbid.length > 0 && t.parts.marks,
    layers.length > 0 && !keeps && t.parts.layers,
  ];
  const sentences = [
    imported.kind !== "board" && t.replacesBoard,
    t.replaces(lost.filter(Boolean).join(", ")),
    keeps && t.keepsLayers,
    rules.length > 0 && t.losesRules,
  ];
  return (
    <>
      <Notes notes={[sentences.filter(Boolean).join(" ")]} />
      {rules.length > 0 && <Check label={t.keepRules(rules.join("; "))} value={keepsRules} onChange={onChange} />}
    </>
  );
}

export function OpenDialog({ source }: { source: Source }): JSX.Element {
  const [{ open: t, why, genres, learn }, lesson] = [words.value, lessonInView(state.value)];
  const usualKind =
    state.value.view === "puzzles" && !("files" in source && /\.(tiff?|asc)$/i.test(source.files[0].name))
      ? "puzzle"
      : null;
  const [chosenKind, setKind] = useState<Kind | null>(usualKind);
  const [entries, setEntries] = useState(UNSPELT);
  const [place, setPlace] = useState(0);
  const [layer, setLayer] = useState(0);
  const [keepsRules, setKeepsRules] = useState(false);
  const [arrival] = useState(source);
  const ownLink = "text" in source && ownLinkIn(source.text);
  const isIdle = ownLink || ("text" in source && !source.text);
  const isForLesson = lesson && !("text" in source && source.text.includes("://"));
  const reading = useReading(isIdle ? null : source, isForLesson ? "board" : chosenKind, entries, layer);
  const isUndecided = chosenKind === null && reading.reply && needsKind(state.value.solve, reading.reply);
  const imported = isUndecided ? undefined : reading.reply;
  const hasFailed = useLatest(reading.fault && true);
  const kind = isForLesson ? "board" : (chosenKind ?? imported?.kind);
  const misfit =
    lesson &&
    imported &&
    !imported.puzzles.length &&
    !boardFor(lesson, imported.board && boardText(imported.board)) &&
    learn.misfits[lesson];

  function confirm(): void {
    const [file, ...others] = "files" in source ? source.files : [];
    const choices = { place: Math.min(place, (imported?.puzzles.length ?? 0) - 1), keepsRules, file: file?.name ?? "" };
    if (ownLink) void followLink(ownLink);
    else if (imported) replace((draft) => adopt(draft, imported, choices));
    setKind(null);
    setLayer(0);
    opening.value = sourceOfFiles(others);
  }
  // One level, pasted on the page, leaves nothing to ask.
  const isUntouched = source === arrival && entries === UNSPELT && !("isDraft" in source);
  const isPlain = isUntouched && imported?.puzzles.length === 1 && !imported.notes.length;
  useEffect(() => void (isPlain && confirm()), [isPlain]);

  const bound = { entries, onChange: setEntries };
  const genreOptions = Object.keys(genres).map((name) => ({ value: name, label: genreName(name) }));
  const layers = imported?.names.map((name, place) => ({ value: String(place), label: name ?? place + 1 })) ?? [];
  return (
    <Dialog title={isForLesson ? learn.paste : t.title} onClose={() => (opening.value = null)}>
      <SourceEntry source={source} />
      {!isForLesson && (
        <>
          <Radios
            look="segments"
            label={t.readAs}
            value={kind ?? ("" as Kind)}
            options={optionsOf(KINDS, t.kinds)}
            onChange={setKind}
          />
          <small>{t.meanings[kind ?? "unknown"]}</small>
        </>
      )}
      {kind === "puzzle" && (
        <Field label={t.fields.genre}>
          <Select
            label={t.fields.genre}
            value={entries.genre}
            options={[{ value: "", label: t.fromLink(genreName(state.value.puzzle.genre)) }, ...genreOptions]}
            onChange={(genre) => setEntries({ ...entries, genre })}
          />
        </Field>
      )}
      {kind === "puzzle" && (entries.genre || state.value.puzzle.genre) === "star-battle" && (
        <SpellingEntry name="stars" {...bound} />
      )}
      {kind !== "layers" && layers.length > 1 && (
        <Field label={t.layer}>
          <Select label={t.layer} value={String(layer)} options={layers} onChange={(it) => setLayer(Number(it))} />
        </Field>
      )}
      {reading.refusal && <Alert text={reading.refusal} />}
      {misfit && <Alert text={misfit} />}
      {reading.fault && isUnloaded.value ? (
        <Alert text={words.value.errors.unloaded} />
      ) : (
        <Trouble fault={reading.fault} />
      )}
      <Spelling kind={kind} isFile={"files" in source} isOpen={hasFailed} {...bound} />
      <Notes notes={imported?.notes} />
      {imported?.board && !lesson && <Replaced imported={imported} keepsRules={keepsRules} onChange={setKeepsRules} />}
      <Working job={reading} />
      <div class="row spread last">
        <p role="status">
          {ownLink && t.ownLink}
          {isUndecided && why.kind}
          {imported && t.found(t.kinds[imported.kind], imported.rows, imported.cols)}
          {imported?.kind === "layers" && ` × ${layers.length}`}
        </p>
        {imported && imported.puzzles.length > 1 && (
          <Stepper
            label={t.which}
            value={place + 1}
            least={1}
            most={imported.puzzles.length}
            onChange={(to) => setPlace(to - 1)}
          />
        )}
        <Button
          label={t.confirm}
          isPrimary
          why={!ownLink && (misfit || (!imported && (isUndecided ? why.kind : why.unread)))}
          onClick={confirm}
        />
      </div>
    </Dialog>
  );
}

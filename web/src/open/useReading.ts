/** What the solver makes of a text or a file. */

import { useMemo } from "preact/hooks";
import { boardData } from "../board/data";
import { type Run, useJob } from "../solver/hooks";
import { run } from "../solver/pool";
import type { Imported, Kind, News, Request } from "../solver/protocol";
import { state } from "../state/store";
import { words } from "../words";
import type { Source } from "./opening";
import { type Entries, specOf } from "./Spelling";

const MOST_MEGABYTES = 64;

let sources = 0;

function requestOf(source: Source, kind: Kind | null, entries: Entries, layer: number): Request<"import"> {
  const { solve, puzzle } = state.value;
  const { board, weights, placement } = solve.problem;
  return {
    kind,
    layer,
    spec: specOf(entries, "files" in source),
    board: { ...boardData(board), placement: placement ?? undefined },
    hasWeights: weights !== null,
    usualGenre: puzzle.genre,
  };
}

/** A `kind` of null asks for a suggestion, and a `source` of null for nothing. */
export function useReading(
  source: Source | null,
  kind: Kind | null,
  entries: Entries,
  layer: number,
): Run<"import"> & { refusal: string | false } {
  const t = words.value;
  const [number, blob] = useMemo(
    () => [++sources, source && "files" in source ? source.files[0] : new Blob([source?.text ?? ""])],
    [source],
  );
  const isNumberBad = ![entries.skip_lines, entries.stars].every((entry) => /^\d{0,6}$/.test(entry.trim()));
  const refusal =
    blob.size > MOST_MEGABYTES * 2 ** 20 ? t.open.tooLarge(MOST_MEGABYTES) : isNumberBad && t.errors.whole;
  const key = refusal || !source ? null : JSON.stringify([number, kind, entries, layer]);
  const reading = useJob<News<Imported>>(key, async (signal, publish) => {
    const file = await blob.arrayBuffer().then(
      (bytes) => new Uint8Array(bytes),
      () => null,
    );
    if (!file || !source) return publish({ fault: { field: null, code: "unreadable" } });
    publish(await run("import", requestOf(source, kind, entries, layer), { signal, file }));
  });
  return { ...reading, refusal };
}

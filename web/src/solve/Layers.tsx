/** The layers of a plan, each with its use and its target, and what the answer holds of each. */

import { Check as Tick, Trash2, X } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { NO_DATA } from "../board/data";
import type { Held, Trouble as Cause } from "../solver/protocol";
import type { Ends } from "../state/entries";
import { isEqual } from "../state/plain";
import { type Layer, type Problem, USES } from "../state/schema";
import { changeProblem } from "../state/store";
import { Button, Check, Entry, optionsOf, Panel, RangeEntry, Select } from "../ui/controls";
import { Trouble } from "../ui/messages";
import { Table } from "../ui/Table";
import { words } from "../words";
import { fileOfLayer } from "./request";

type Demand = Pick<Layer, "use" | "ends">;

/** `places` are those of the layers that it sets. */
function DemandEntry({ name, demand, places }: { name: string; demand: Demand; places: number[] }): JSX.Element {
  const [t, { use, ends }] = [words.value.layers, demand];
  function set(part: Partial<Demand>): void {
    const group = part.ends && `layers ${places.join()}`;
    changeProblem(({ layers }) => places.forEach((place) => Object.assign(layers[place] ?? {}, part)), group);
  }
  return (
    <div class="row">
      <Select label={t.use(name)} value={use} options={optionsOf(USES, t.uses)} onChange={(use) => set({ use })} />
      {(use === "sum" || use === "district_sum") && (
        <RangeEntry label={name} value={ends} isDecimal onChange={(ends) => set({ ends })} />
      )}
      {use === "shortfall" && (
        <Entry label={t.target(name)} value={ends[0]} isShort onChange={(least) => set({ ends: [least, ends[1]] })} />
      )}
    </div>
  );
}

export function MissingData({ problem: { layers, isMissingZero } }: { problem: Problem }): JSX.Element | null {
  const hasMissing = useMemo(() => layers.some(({ numbers }) => numbers.includes(NO_DATA)), [layers]);
  const set = (isZero: boolean): void => changeProblem((it) => (it.isMissingZero = isZero));
  return hasMissing ? <Check label={words.value.layers.missing} value={isMissingZero} onChange={set} /> : null;
}

export function Layers({ problem, fault }: { problem: Problem; fault: Cause | undefined }): JSX.Element | null {
  const [t, { layers }] = [words.value.layers, problem];
  const [first] = layers;
  if (!first) return null;
  // One control sets all the layers that are used as the first is.
  const alike = [...layers.keys()].filter((place) => layers[place]?.use === first.use);
  const shared: Ends = alike.every((place) => isEqual(layers[place]?.ends, first.ends)) ? first.ends : ["", ""];
  return (
    <Panel title={t.title}>
      <small>{t.help}</small>
      {alike.length > 1 && (
        <div class="layer">
          <strong>{t.all(alike.length)}</strong>
          <DemandEntry name={t.all(alike.length)} demand={{ use: first.use, ends: shared }} places={alike} />
        </div>
      )}
      {layers.map((layer, place) => (
        <div class="layer" role="group" aria-label={layer.name}>
          <span class="caption">{layer.name}</span>
          <Button
            icon={Trash2}
            label={t.remove(layer.name)}
            isIcon
            onClick={() => changeProblem((it) => it.layers.splice(place, 1))}
          />
          <DemandEntry name={layer.name} demand={layer} places={[place]} />
          <Trouble fault={fault?.field === fileOfLayer(place) && fault} />
        </div>
      ))}
      <MissingData problem={problem} />
    </Panel>
  );
}

const amount = (digits: string): string => Number(digits).toLocaleString("en", { maximumSignificantDigits: 7 });

/** Rounded down, so that a target which is just missed does not look met. */
const share = (part: string, total: string): string =>
  Number(total) > 0 ? `${Math.floor((10_000 * Number(part)) / Number(total) + 1e-9) / 100}%` : "";

export function Report({ layers, report }: { layers: Layer[]; report: Held[] }): JSX.Element | null {
  const t = words.value.layers;
  const rows = layers.flatMap(({ name }, place) =>
    report.filter(({ file }) => file === fileOfLayer(place)).map((held) => ({ name, ...held })),
  );
  if (!rows.length) return null;
  return (
    <Table label={t.report} columns={t.columns}>
      {rows.map((row) => (
        <tr class={row.met ? undefined : "missed"}>
          <th scope="row">{row.name}</th>
          <td>{amount(row.held)}</td>
          <td>{share(row.held, row.total)}</td>
          <td>{row.target && `${amount(row.target)} (${share(row.target, row.total)})`}</td>
          <td>
            {row.met ? <Tick size={14} aria-hidden="true" /> : <X size={14} aria-hidden="true" />}{" "}
            {row.met ? t.met : t.missed}
          </td>
        </tr>
      ))}
    </Table>
  );
}

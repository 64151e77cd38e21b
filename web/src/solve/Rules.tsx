import type { JSX } from "preact";
import { Check, Entry, Field, optionsOf, Panel, Select } from "../ui/controls";
import { words } from "../words";
import { blame, PieceChoice, type Props, setter } from "./fields";

export function Rules({ problem, fault }: Props): JSX.Element {
  const t = words.value.rules;
  const through = optionsOf(["", "edges", "corners"], t.through);
  const wraps = optionsOf(["flat", "cylinder", "torus"], t.wraps);
  return (
    <Panel title={t.title}>
      <Field label={t.piece} below={blame(fault, "piece")}>
        <PieceChoice label={t.piece} field="piece" piece={problem.piece} />
      </Field>
      <Field label={t.connected}>
        <Select label={t.connected} value={problem.connected} options={through} onChange={setter("connected")} />
      </Field>
      <Field label={t.dominate} below={blame(fault, "dominate", "totally_dominate")}>
        <PieceChoice label={t.dominate} field="dominate" piece={problem.dominate} />
        {problem.dominate && <Check label={t.total} value={problem.isTotal} onChange={setter("isTotal")} />}
      </Field>
      <Field label={t.restConnected}>
        <Select
          label={t.restConnected}
          value={problem.restConnected}
          options={through}
          onChange={setter("restConnected")}
        />
      </Field>
      <Field label={t.avoid} below={blame(fault, "avoid")}>
        <Entry label={t.avoid} value={problem.avoid} placeholder={t.patternExample} onChange={setter("avoid", true)} />
        {problem.avoid && <small>{t.patterns}</small>}
      </Field>
      <Field label={t.wrap} below={blame(fault, "torus", "cylinder")}>
        <Select label={t.wrap} value={problem.wrap} options={wraps} onChange={setter("wrap")} />
      </Field>
    </Panel>
  );
}

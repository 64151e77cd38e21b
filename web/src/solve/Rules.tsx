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
      <Field label={t.fields.piece} below={blame(fault, "piece")}>
        <PieceChoice label={t.fields.piece} field="piece" piece={problem.piece} />
      </Field>
      <Field label={t.fields.connected}>
        <Select label={t.fields.connected} value={problem.connected} options={through} onChange={setter("connected")} />
      </Field>
      <Field label={t.fields.dominate} below={blame(fault, "dominate", "totally_dominate")}>
        <PieceChoice label={t.fields.dominate} field="dominate" piece={problem.dominate} />
        {problem.dominate && <Check label={t.total} value={problem.isTotal} onChange={setter("isTotal")} />}
      </Field>
      <Field label={t.fields.rest_connected}>
        <Select
          label={t.fields.rest_connected}
          value={problem.restConnected}
          options={through}
          onChange={setter("restConnected")}
        />
      </Field>
      <Field label={t.fields.avoid} below={blame(fault, "avoid")}>
        <Entry
          label={t.fields.avoid}
          value={problem.avoid}
          placeholder={t.patternExample}
          onChange={setter("avoid", true)}
        />
        {problem.avoid && <small>{t.patterns}</small>}
      </Field>
      <Field label={t.wrap} below={blame(fault, "torus", "cylinder")}>
        <Select label={t.wrap} value={problem.wrap} options={wraps} onChange={setter("wrap")} />
      </Field>
    </Panel>
  );
}

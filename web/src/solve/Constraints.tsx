import { Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { labelsOf } from "../board/data";
import { asksForBest, MOST_QUOTAS, type Problem, QUOTAS } from "../state/schema";
import { changeProblem } from "../state/store";
import { Button, Entry, Field, optionsOf, Panel, Select } from "../ui/controls";
import { words } from "../words";
import { blame, Options, type Props, setter } from "./fields";

type Quota = Problem["quotas"][number];

function QuotaRow({ quota, place, labels }: { quota: Quota; place: number; labels: string[] }): JSX.Element {
  const t = words.value.constraints;
  const set = (part: Partial<Quota>): void =>
    changeProblem(
      ({ quotas }) => (quotas[place] = { ...quota, ...part }),
      part.chosen === undefined ? undefined : place,
    );
  const options = [...new Set([...labels, quota.label])].map((value) => ({ value, label: value }));
  return (
    <div class="row quota">
      <Select label={t.label} value={quota.label} options={options} onChange={(label) => set({ label })} />
      <Select
        label={t.comparison}
        value={quota.kind}
        options={optionsOf(QUOTAS, t.quotas)}
        onChange={(kind) => set({ kind })}
      />
      <Entry label={t.howMany} value={quota.chosen} isWhole onChange={(chosen) => set({ chosen })} />
      <Button
        icon={Trash2}
        label={t.remove}
        isIcon
        onClick={() => changeProblem(({ quotas }) => quotas.splice(place, 1))}
      />
    </div>
  );
}

export function Constraints(props: Props): JSX.Element {
  const { problem, question, fault } = props;
  const t = words.value.constraints;
  const labels = useMemo(() => labelsOf(problem.board), [problem.board]);

  const label = labels.find((it) => problem.quotas.every((quota) => quota.label !== it)) ?? labels[0];
  const addQuota = (label: string): void =>
    changeProblem(({ quotas }) => quotas.push({ label, kind: "at_least", chosen: "1" }));
  const kept: Problem["only"][] = [
    "",
    "largest",
    "smallest",
    ...(problem.weights ? (["heaviest", "lightest"] as const) : []),
  ];

  return (
    <Panel title={t.title}>
      <Options panel="constraints" {...props} />
      {problem.quotas.map((quota, place) => (
        <QuotaRow quota={quota} place={place} labels={labels} />
      ))}
      {blame(fault, ...QUOTAS)}
      {label !== undefined && (
        <Button
          icon={Plus}
          label={t.addQuota}
          disabled={problem.quotas.length >= MOST_QUOTAS}
          onClick={() => addQuota(label)}
        />
      )}
      {!asksForBest(question) && (
        <Field label={t.only} below={blame(fault, "only", "optimal")}>
          <Select
            label={t.only}
            value={kept.includes(problem.only) ? problem.only : ""}
            options={optionsOf(kept, t.kept)}
            onChange={setter("only")}
          />
        </Field>
      )}
      <Options panel="filters" {...props} />
    </Panel>
  );
}

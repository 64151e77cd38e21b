import { Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { labelsOf } from "../board/grid";
import { asksForBest, MOST_QUOTAS, type Problem, type Question, QUOTAS } from "../state/schema";
import { changeProblem } from "../state/store";
import { Button, Check, Entry, Field, optionsOf, Panel, Select } from "../ui/controls";
import { words } from "../words";
import { blame, type Props, RangeEntry, setter } from "./fields";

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

export function Constraints({ problem, fault, question }: Props & { question: Question }): JSX.Element {
  const t = words.value.constraints;
  const labels = useMemo(() => labelsOf(problem.board), [problem.board]);
  const range = (
    key: "size" | "eachRow" | "eachCol" | "eachLabel" | "budget",
    field: keyof typeof t.fields,
  ): JSX.Element => (
    <Field label={t.fields[field]} below={blame(fault, field)}>
      <RangeEntry
        label={t.fields[field]}
        value={problem[key]}
        isDecimal={key === "budget"}
        onChange={setter(key, true)}
      />
    </Field>
  );
  const label = labels.find((it) => problem.quotas.every((quota) => quota.label !== it)) ?? labels[0];
  const addQuota = (label: string): void =>
    changeProblem(({ quotas }) => quotas.push({ label, kind: "at_least", chosen: "1" }));
  const kept: Problem["only"][] = [
    "",
    "largest",
    "smallest",
    ...(problem.weights ? (["heaviest", "lightest"] as const) : []),
  ];
  const isOfAll = !asksForBest(question);
  return (
    <Panel title={t.title}>
      {range("size", "cells")}
      {range("eachRow", "each_row")}
      {range("eachCol", "each_col")}
      {label !== undefined && range("eachLabel", "each_label")}
      {problem.prices && range("budget", "sum")}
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
      {isOfAll && (
        <Field label={t.only} below={blame(fault, "only", "optimal")}>
          <Select
            label={t.only}
            value={kept.includes(problem.only) ? problem.only : ""}
            options={optionsOf(kept, t.kept)}
            onChange={setter("only")}
          />
        </Field>
      )}
      {isOfAll && question !== "heatmap" && (
        <Check label={t.fields.up_to_symmetry} value={problem.upToSymmetry} onChange={setter("upToSymmetry")} />
      )}
      {blame(fault, "up_to_symmetry")}
    </Panel>
  );
}

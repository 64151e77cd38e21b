"""The table and the plot of a race."""

from typing import Any

import harness
from workloads import TABLES

# For each contender, the fields of its best Measure.
Runs = dict[str, dict[str, Any]]
Results = dict[str, Runs]


def shown(run: dict[str, Any]) -> str:
    seconds = f"{run['cpu']:.3f} s" if run["cpu"] < 1 else f"{run['cpu']:.1f} s"
    return str(run["stopped"] or f"{seconds}, {run['megabytes']:.0f} MB")


def best_peer(runs: Runs) -> tuple[str, dict[str, Any]] | None:
    """The fastest that finished; or else the one that gave up first, which bounds the ratio from below."""
    peers = [(name, run) for name, run in runs.items() if name != "gridpick"]
    return min(peers, key=lambda peer: (bool(peer[1]["stopped"]), peer[1]["cpu"]), default=None)


def row(name: str, runs: Runs) -> str:
    own, best, ratio = runs["gridpick"], best_peer(runs), ""
    if best and best[0] == "its count":
        ratio = f"{own['cpu'] / best[1]['cpu']:.1f} counts"
    elif best and not (own["stopped"] and best[1]["stopped"]):
        times = best[1]["cpu"] / own["cpu"]
        ratio = (
            "over " if best[1]["stopped"] else "under " if own["stopped"] else ""
        ) + f"{times:.{int(times < 10)}f}x"
    peers = "; ".join(f"{peer.removeprefix('gridpick ')}: {shown(run)}" for peer, run in runs.items() if run is not own)
    return f"| {name} | {shown(own)} | {peers} | {ratio} |"


def plot(results: Results) -> None:
    import matplotlib.pyplot as plt

    names = [workload.name for workload in TABLES["race"] if workload.peers and "/" not in workload.name]
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "gridpick"})
    figure, axes = plt.subplots(figsize=(8.5, 6), layout="constrained")
    for at, name in enumerate(names):
        own, (peer, run) = results[name]["gridpick"], best_peer(results[name]) or ("", {})
        axes.plot([own["cpu"], run["cpu"]], [at, at], color="0.8", zorder=1)
        axes.scatter(own["cpu"], at, color="#0060a8", label="" if at else "gridpick")
        axes.scatter(
            run["cpu"], at, color="#d55e00", marker=">" if run["stopped"] else "o", label="" if at else "best peer"
        )
        label = "none finished" if run["stopped"] else peer
        axes.annotate(label, (max(run["cpu"], own["cpu"]), at), (7, -3), textcoords="offset points", fontsize=8)
    axes.set(
        xscale="log", xlim=(0.01, 300), xlabel="CPU seconds on one thread", yticks=range(len(names)), yticklabels=names
    )
    axes.invert_yaxis()
    figure.legend(loc="outside upper center", ncols=2, frameon=False)
    figure.savefig(harness.ROOT / "docs" / "images" / "race.svg", metadata={"Date": None, "Creator": None})


def publish(section: str, results: Results) -> None:
    heading = ["| Workload | gridpick | Beside it | Ratio |", "|---|---|---|---|"]
    harness.rewrite(section, heading + [row(workload.name, results[workload.name]) for workload in TABLES[section]])
    if section == "race":
        plot(results)

"""Answers one workload with another tool, at its best: peers.py TOOL BOARD MODEL...

Each imports only its own package, since the time of the whole process is what counts.
"""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

import graphs

Symbols = NDArray[np.uint8]
Weights = NDArray[np.int64]


def by_matching(tool: str, symbols: Symbols, piece: str) -> int:
    left, right = graphs.bipartite(symbols, piece)
    lefts, rights = int(left.max()) + 1, int(right.max()) + 1
    if tool == "igraph":
        import igraph

        graph = igraph.Graph(lefts + rights, np.column_stack([left, right + lefts]))
        # The public method wraps this one's result in a slow check.
        mates = igraph.GraphBase._maximum_bipartite_matching(graph, [False] * lefts + [True] * rights)
        pairs = sum(mate >= 0 for mate in mates[:lefts])
    else:
        from scipy.sparse import csgraph, csr_array

        def matrix(tails: Any, heads: Any, shape: tuple[int, int]) -> Any:
            return csr_array((np.ones(len(tails), np.int8), (tails, heads)), shape=shape)

        if tool == "SciPy":
            pairs = (csgraph.maximum_bipartite_matching(matrix(left, right, (lefts, rights)), "column") >= 0).sum()
        else:
            source, sink = lefts + rights, lefts + rights + 1
            tails = np.concatenate([left, np.full(lefts, source), np.arange(lefts, source)], dtype=np.int32)
            heads = np.concatenate([right + lefts, np.arange(lefts), np.full(rights, sink)], dtype=np.int32)
            pairs = csgraph.maximum_flow(matrix(tails, heads, (sink + 1, sink + 1)), source, sink).flow_value
    return int(pairs if piece == "bishop" else graphs.open_cells(symbols).sum() - pairs)


def cp_sat_optimum(model: Any) -> int:
    from ortools.sat.python import cp_model

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    # It is many times faster with all the constraints in its linear programme from the start.
    solver.parameters.linearization_level = 2
    solver.parameters.add_lp_constraints_lazily = False
    if solver.solve(model) != cp_model.OPTIMAL:
        raise SystemExit("unproven")
    return int(round(solver.objective_value))


def by_cp_sat(symbols: Symbols, piece: str, weights: Weights | None = None, size: int | None = None) -> int:
    from ortools.sat.python import cp_model

    model = cp_model.CpModel()
    pieces = [model.new_bool_var("") for _ in range(graphs.open_cells(symbols).sum())]
    for clique in graphs.cliques(symbols, piece):
        model.add_at_most_one(pieces[cell] for cell in clique)
    if size:
        model.add(sum(pieces) == size)
    gains = [1] * len(pieces) if weights is None else weights.ravel().tolist()
    model.maximize(cp_model.LinearExpr.weighted_sum(pieces, gains))
    return cp_sat_optimum(model)


def bishops_by_assignment(weights: Weights) -> int:
    from scipy.optimize import linear_sum_assignment

    (height, width), total = weights.shape, 0
    rising = np.add.outer(np.arange(height), np.arange(width))
    falling = np.subtract.outer(np.arange(height), np.arange(width)) + width
    # The two colours are separate problems, and it is faster for knowing that.
    for colour in (rising % 2 == 0, rising % 2 == 1):
        table = np.zeros((sum(weights.shape) // 2 + 1,) * 2)
        table[rising[colour] // 2, falling[colour] // 2] = weights[colour].clip(0)
        total += int(table[linear_sum_assignment(table, maximize=True)].sum())
    return total


def knights_by_flow(symbols: Symbols, weights: Weights) -> int:
    from scipy.sparse import csgraph, csr_array

    is_dark = np.indices(weights.shape).sum(0) % 2 == 1
    lights, darks = weights[~is_dark], weights[is_dark]
    left, right = graphs.bipartite(symbols, "knight")
    source, sink = weights.size, weights.size + 1
    tails = np.concatenate([left, np.full(len(lights), source), np.arange(len(lights), source)], dtype=np.int32)
    heads = np.concatenate([right + len(lights), np.arange(len(lights)), np.full(len(darks), sink)], dtype=np.int32)
    capacities = np.concatenate([lights[left], lights, darks], dtype=np.int32)
    network = csr_array((capacities, (tails, heads)), shape=(sink + 1, sink + 1))
    return int(weights.sum() - csgraph.maximum_flow(network, source, sink).flow_value)


def heaviest(tool: str, path: str, piece: str, size: str = "0") -> int:
    weights = np.loadtxt(path, np.int64)
    symbols = np.full(weights.shape, ord("1"), np.uint8)
    if tool == "CP-SAT":
        return by_cp_sat(symbols, piece, weights, int(size))
    return bishops_by_assignment(weights) if tool == "SciPy" else knights_by_flow(symbols, weights)


def guards_by_cp_sat(symbols: Symbols, piece: str) -> int:
    from ortools.sat.python import cp_model

    model = cp_model.CpModel()
    guards = [model.new_bool_var("") for _ in range(graphs.open_cells(symbols).sum())]
    for near in graphs.neighbourhoods(symbols, piece):
        model.add_bool_or(guards[cell] for cell in sorted(near))
    model.minimize(sum(guards))
    return cp_sat_optimum(model)


def guards_by_clingo(symbols: Symbols, piece: str, is_connected: bool) -> int:
    import clingo

    near = graphs.neighbourhoods(symbols, piece)
    program = [f"near({cell},{other})." for cell, others in enumerate(near) for other in others]
    program += [
        "{ guard(C) } :- near(C,C).",
        ":- near(C,C), not guard(G) : near(C,G).",
        "#minimize { 1,C : guard(C) }.",
    ]
    if is_connected:
        program += [f"touch({a},{b}). touch({b},{a})." for a, b in graphs.attacks(symbols, "wazir")]
        program += ["reached(C) :- guard(C), not guard(G) : near(G,G), G < C."]
        program += ["reached(C) :- reached(G), touch(G,C), guard(C).", ":- guard(C), not reached(C)."]
    # Its search by unsatisfiable cores is the one that proves these.
    control = clingo.Control(["--warn=none", "--opt-strategy=usc"])
    control.add("\n".join(program))
    control.ground([("base", [])])
    with control.solve(yield_=True) as models:
        return int(min(model.cost[0] for model in models))


def by_highs(symbols: Symbols, piece: str) -> int:
    from scipy.optimize import milp
    from scipy.sparse import csr_array

    cliques, ones = graphs.cliques(symbols, piece), np.ones(graphs.open_cells(symbols).sum())
    rows = [row for row, clique in enumerate(cliques) for _ in clique]
    matrix = csr_array((np.ones(len(rows)), (rows, np.concatenate(cliques))), shape=(len(cliques), len(ones)))
    solved = milp(-ones, integrality=ones, bounds=(0, 1), constraints=(matrix, -np.inf, 1), options={"mip_rel_gap": 0})
    return int(round(-solved.fun))


def by_ganak(symbols: Symbols, piece: str) -> int:
    from pyganak import Counter

    counter = Counter()
    counter.new_vars(int(graphs.open_cells(symbols).sum()))
    for pair in graphs.attacks(symbols, piece):
        counter.add_clause([-1 - cell for cell in pair])
    return int(counter.count())


def placements_by_graphillion(symbols: Symbols, piece: str) -> int:
    from graphillion import Universe, VertexSetSet

    attacks = graphs.attacks(symbols, piece)
    colours = np.argwhere(graphs.open_cells(symbols)).sum(1) % (2 if piece == "bishop" else 1)
    total = 1 << (len(colours) - len({cell for pair in attacks for cell in pair}))
    for colour in set(colours):
        edges = [pair for pair in attacks if colours[pair[0]] == colour]
        Universe.set_universe(edges, traversal="as-is")
        total *= VertexSetSet.independent_sets(edges).len()
    return int(total)


def regions_by_graphillion(symbols: Symbols, size: int, least: int) -> int:
    from graphillion import GraphSet, Universe

    cols = symbols.shape[1]
    # Each cell's edge upwards and then leftwards is its fastest order.
    behind = [(cell - step, cell) for cell in range(symbols.size) for step in (cols, 1)]
    edges = [(a + 1, b + 1) for a, b in behind if a >= 0 and (b - a == cols or b % cols)]
    Universe.set_universe(edges, traversal="as-is")
    regions = GraphSet.induced_graphs()
    if size == 0:
        # It knows a region by its edges, so the single cells are added here.
        return int(regions.len() + symbols.size)
    is_other = {cell + 1: int(symbol != ord("S")) for cell, symbol in enumerate(symbols.flat)}
    return int(regions.to_vertexsetset().graph_size(size).cost_le(is_other, size - least).len())


def main() -> None:
    tool, path, model, *details = sys.argv[1:]
    if model == "weights":
        print(heaviest(tool, path, *details))
        return
    symbols = graphs.read(path)
    solvers = {"CP-SAT": by_cp_sat, "HiGHS": by_highs, "Ganak": by_ganak, "Graphillion": placements_by_graphillion}
    if model == "regions":
        print(regions_by_graphillion(symbols, *map(int, details)))
    elif model == "guards" and tool == "clingo":
        print(guards_by_clingo(symbols, details[0], "connected" in details))
    elif model == "guards":
        print(guards_by_cp_sat(symbols, details[0]))
    else:
        print(solvers[tool](symbols, model) if tool in solvers else by_matching(tool, symbols, model))


if __name__ == "__main__":
    main()

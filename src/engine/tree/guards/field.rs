//! An instance of domination as bitboards.

use super::bits::Bits;
use crate::Result;
use crate::budget::{Budget, Lease};
use crate::model::{Instance, Linear, Scope, View};
use fearless_simd::Level;

/// Clauses that ask for chosen cells, and perhaps attacks, under a size.
pub(crate) struct Covering(pub Linear);

impl View for Covering {
    fn of(instance: &Instance) -> Option<Self> {
        Linear::of(instance)
            .filter(|linear| linear.quotas.is_empty() && linear.clauses.all_ask(true))
            .map(Self)
    }
}

impl std::ops::Deref for Covering {
    type Target = Scope;

    fn deref(&self) -> &Scope {
        &self.0
    }
}

pub struct Field<const N: usize> {
    /// By vertex: the clauses that it meets, and the vertices that it attacks.
    pub meets: Vec<Bits<N>>,
    pub attacks: Vec<Bits<N>>,
    /// By clause: its vertices.
    pub guards: Vec<Bits<N>>,
    pub has_attacks: bool,
    pub vectors: Level,
    _lease: Lease,
}

impl<const N: usize> Field<N> {
    /// It has at most `64 * N` cells, and as many clauses.
    pub fn new(Covering(linear): &Covering, budget: &Budget) -> Result<Self> {
        let (graph, _lease) =
            (linear.graph(budget)?, budget.lease(8 * N * (6 * linear.cells + linear.clauses.len()))?);
        let guards: Vec<_> =
            linear.clauses.iter().map(|clause| Bits::of(clause.map(|literal| literal.variable()))).collect();
        let mut meets = vec![Bits::EMPTY; graph.len()];
        for (own, clause) in guards.iter().zip(0..) {
            own.for_each(|vertex| meets[vertex as usize].insert(clause));
        }
        let attacks = graph.vertices().map(|vertex| Bits::of(graph.neighbours(vertex))).collect();
        Ok(Self {
            meets,
            attacks,
            guards,
            has_attacks: linear.has_attacks(),
            vectors: budget.vectors,
            _lease,
        })
    }
}

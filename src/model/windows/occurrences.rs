//! Occurrence lists: for each variable, the gates, clauses and cardinalities that read it.

use crate::Result;
use crate::budget::{Budget, Lease};
use crate::model::{Lists, Literal, Model};
use foldhash::HashSet;

pub struct Occurrences {
    gates: Lists,
    clauses: Lists,
    cardinalities: Lists,
    _lease: Lease,
}

/// What reads some vertices, directly or through gates. Each list is in rising order.
pub struct Touched {
    pub gates: Vec<u32>,
    pub clauses: Vec<u32>,
    pub cardinalities: Vec<u32>,
}

impl Occurrences {
    pub fn new(model: &Model, budget: &Budget) -> Result<Self> {
        let (variables, gates) = (model.variables(), &model.gates);
        let [mut of_gates, mut of_clauses, mut of_counts] = [(); 3].map(|()| Lists::default());
        let entries = gates.entries()
            + model.clauses.as_ref().map_or(0, |all| all.lists.items.len())
            + model.cardinalities.as_ref().map_or(0, |all| all.entries() + all.len());
        let _lease = budget.lease(12 * (variables + entries))?;
        budget.each(gates.variables(), |gate| of_gates.push(gates.inputs(gate).map(Literal::variable)))?;
        let clauses = model.clauses.iter().flat_map(|all| all.iter());
        budget.each(clauses, |clause| of_clauses.push(clause.map(Literal::variable)))?;
        budget.each(model.cardinalities.iter().flat_map(|all| all.iter()), |count| {
            of_counts.push(count.variables())
        })?;
        Ok(Self {
            gates: of_gates.inverse(variables, budget)?,
            clauses: of_clauses.inverse(variables, budget)?,
            cardinalities: of_counts.inverse(variables, budget)?,
            _lease,
        })
    }

    pub fn touched(&self, vertices: &[u32], model: &Model) -> Touched {
        let (mut variables, mut seen, mut next) = (vertices.to_vec(), HashSet::default(), 0);
        while let Some(&variable) = variables.get(next) {
            let gates = self.gates.get(variable).iter().map(|place| model.gates.variables().start + place);
            variables.extend(gates.filter(|&gate| seen.insert(gate)));
            next += 1;
        }
        let sorted = |mut numbers: Vec<u32>| {
            numbers.sort_unstable();
            numbers.dedup();
            numbers
        };
        let readers =
            |lists: &Lists| sorted(variables.iter().flat_map(|&it| lists.get(it)).copied().collect());
        Touched {
            gates: sorted(variables[vertices.len()..].to_vec()),
            clauses: readers(&self.clauses),
            cardinalities: readers(&self.cardinalities),
        }
    }
}

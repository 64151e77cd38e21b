//! The components of an instance that do not affect each other.

use super::planner::Request;
use super::products::Sizes;
use super::shortlist::Shortlist;
use crate::Result;
use crate::budget::Budget;
use crate::engine::{Part, Question, Run};
use crate::model::{Graph, Instance, Lists, Packing, Region, View};
use crate::problem::Span;
use num_bigint::BigUint;

/// How the choices of the components make those of the whole.
#[derive(Clone, Copy, PartialEq)]
pub enum Union {
    /// A choice lies in any one of them.
    Sum,
    /// A choice has a part in each.
    Product,
    /// The same, and the sizes of the parts add up to one of these.
    SizedProduct(Span),
}

impl Union {
    pub fn is_sized(self) -> bool {
        matches!(self, Self::SizedProduct(_))
    }

    pub fn sizes(self) -> Span {
        if let Self::SizedProduct(sizes) = self { sizes } else { Span::ANY }
    }
}

pub struct Components {
    pub union: Union,
    pub instances: Vec<Instance>,
    /// The vertices of each, as the whole numbers them.
    pub vertices: Lists,
    /// The forecast for each.
    seconds: Vec<f64>,
}

impl Components {
    /// With the plans for each. `None` if the instance is in one piece, or its pieces may affect each other.
    pub fn plan(
        instance: &Instance,
        request: Request,
        budget: &Budget,
    ) -> Result<Option<(Self, Vec<Shortlist>)>> {
        let components = if let Some(region) = Region::of(instance) {
            Self::of_region(&region, budget)?
        } else if let Some(packing) = Packing::of(instance)
            // The parts of a product do not add up.
            && request.parts.is_none()
        {
            Self::of_packing(&packing, budget)?
        } else {
            None
        };
        let Some(mut components) = components else { return Ok(None) };
        let is_sized = components.union.is_sized();
        let request = components.request(request);
        let _lease = budget.lease(600 * components.instances.len())?;
        let shortlists =
            budget.alone_if(components.instances.len() < 64).map(&components.instances, |instance| {
                let mut shortlist = request.plan(instance, budget)?;
                // These ask each size of each component in turn.
                if is_sized && !request.question.is_count() {
                    let sizes = (instance.most_cells() as f64).min(instance.ground().cells as f64 / 3.0);
                    shortlist.lead.estimate.seconds *= 1.0 + sizes;
                }
                Ok(shortlist)
            })?;
        components.seconds = shortlists.iter().map(|shortlist| shortlist.lead.estimate.seconds).collect();
        Ok(Some((components, shortlists)))
    }

    /// What each is asked, for this to be asked of the whole.
    pub fn request(&self, whole: Request) -> Request {
        let question = match whole.question {
            Question::Count { by_size, modulus } => {
                Question::Count { by_size: by_size || self.union.is_sized(), modulus }
            }
            question => question,
        };
        Request { question, ..whole }
    }

    fn of_region(region: &Region, budget: &Budget) -> Result<Option<Self>> {
        let graph = region.graph(budget)?;
        let all = graph.components(|_| true, budget)?;
        if all.len() == 1 {
            return Ok(None);
        }
        let quotas_of = region.quotas_of(graph, budget)?;
        let (mut vertices, mut meter) = (Lists::default(), budget.meter());
        for component in all.iter() {
            meter.tick(20 + region.quotas.len() + 4 * component.len())?;
            let mut members = vec![0; region.quotas.len()];
            for &quota in component.iter().flat_map(|&vertex| quotas_of.get(vertex)) {
                members[quota as usize] += 1;
            }
            let meets_quotas =
                region.quotas.iter().zip(members).all(|(quota, members)| members >= quota.span.lo);
            if meets_quotas && component.len() >= region.size.lo {
                vertices.push(component.iter().copied());
            }
        }
        let graphs = graph.subgraphs(&vertices, budget)?;
        let instances =
            budget.collect(graphs.len(), graphs.into_iter().map(|graph| region.on(graph).into()))?;
        Ok(Some(Self { union: Union::Sum, instances, vertices, seconds: Vec::new() }))
    }

    fn of_packing(packing: &Packing, budget: &Budget) -> Result<Option<Self>> {
        let graph = packing.graph(budget)?;
        let quotas_of = packing.quotas_of(graph, budget)?;
        let vertices = packing.independent_parts(&quotas_of, |_| true, budget)?;
        if vertices.len() == 1 {
            return Ok(None);
        }
        let union = if packing.any_size() { Union::Product } else { Union::SizedProduct(packing.size) };
        let component = |(graph, own): (Graph, &[u32])| {
            let counted = own.iter().flat_map(|&vertex| quotas_of.get(vertex)).copied();
            let quotas = packing.quotas_among(counted);
            packing.on(graph).with_quotas(quotas).with_size(Span { lo: 0, ..packing.size }).into()
        };
        let graphs = graph.subgraphs(&vertices, budget)?;
        let instances =
            budget.collect(graphs.len(), graphs.into_iter().zip(vertices.iter()).map(component))?;
        Ok(Some(Self { union, instances, vertices, seconds: Vec::new() }))
    }

    /// Does `work` for each component, with its number and its item. Many small ones share the threads; few
    /// large ones each use them all.
    pub fn each<T: Send, U: Send>(
        &self,
        items: impl IntoIterator<Item = T>,
        budget: &Budget,
        work: impl Fn(usize, T, &Budget) -> Result<U> + Sync,
    ) -> Result<Vec<U>> {
        let total = self.seconds.iter().sum::<f64>().max(1e-9);
        let mut done = 0.0;
        let stages = items.into_iter().zip(&self.seconds).enumerate().map(|(at, (item, seconds))| {
            let from = done;
            done += seconds / total;
            (at, item, from, done)
        });
        let sharing = budget.alone_if(self.instances.len() < 64);
        sharing.map(stages, |(at, item, from, to)| work(at, item, &budget.stage(from, to)))
    }

    /// The choices of each: by size if the whole restricts the size, else their number.
    pub fn sizes(&self, budget: &Budget) -> Result<Vec<Sizes>> {
        let by_size = self.union.is_sized();
        self.each(&self.instances, budget, |_, instance, budget| {
            let run = Request::new(Question::count(by_size), None).best_run(instance, budget)?;
            count(run, by_size, Part::WHOLE, budget)
        })
    }
}

/// `by_size` is as the run was planned.
pub fn count(run: Box<dyn Run>, by_size: bool, part: Part, budget: &Budget) -> Result<Sizes> {
    let counts = run.count(part, budget)?;
    Ok(if by_size { counts } else { vec![counts.into_iter().sum::<BigUint>()] })
}

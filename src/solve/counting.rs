//! The count of one instance: from a short list, from the best engine, or from its residues.

use super::Method;
use super::components::{self, Union};
use super::credit::Credit;
use super::folded;
use super::planner::Request;
use super::products::{Sizes, add_to, product_tree};
use super::residues::Moduli;
use super::restarts::{few_choices, until_one_ends};
use super::shortlist::Shortlist;
use super::strategy::Strategy;
use super::tally::add_one;
use crate::budget::Budget;
use crate::engine::{Part, Question};
use crate::model::Instance;
use crate::policy::planning;
use crate::{ErrorKind, Result, message};
use num_bigint::BigUint;

#[derive(Clone, Copy)]
pub struct Counter<'a> {
    pub request: Request,
    pub part: Option<Part>,
    pub budget: &'a Budget,
}

#[derive(Default)]
pub struct Counted {
    /// Under a modulus they need not be below it.
    pub sizes: Sizes,
    /// Those that were planned.
    pub methods: Vec<Method>,
    pub is_indivisible: bool,
}

impl Counter<'_> {
    pub fn count(self, instance: &Instance, credit: &mut Credit) -> Result<Counted> {
        let (Self { request, budget, .. }, part) = (self, self.part.unwrap_or(Part::WHOLE));
        if instance.ground().cells == 0 {
            let sizes = sizes_of(
                instance,
                &vec![Vec::new(); usize::from(instance.admits_nothing() && part.index == 0)],
            );
            return Ok(Counted { sizes, ..Counted::default() });
        }
        if let Some(ranges) = instance.by_size_ranges() {
            return self.count_each(&ranges, credit);
        }
        let quotient = folded::for_count(instance, request.question, budget)?;
        let instance = quotient.as_ref().unwrap_or(instance);
        let strategy = Strategy::new(instance, request, budget)?;
        let (methods, is_indivisible) =
            (strategy.methods().collect(), part.of > 1 && strategy.is_indivisible());
        let sizes = if let Some((choices, lister)) = few_choices(instance, request, strategy.cost(), budget)?
        {
            *credit = lister;
            sizes_of(instance, &choices)
        } else if self.part.is_some() {
            // It may be one of very many, so it is not refused.
            *credit = strategy.credit();
            if is_indivisible {
                credit.reason += "; it cannot be split, so one part does all its work";
            }
            combine(strategy, instance, request, part, credit, budget)?
        } else {
            self.within_memory(strategy.reconsidered(request, budget)?, instance, credit)?
        };
        Ok(Counted { sizes, methods, is_indivisible })
    }

    /// The sum of the counts of `instances`.
    fn count_each(self, instances: &[Instance], credit: &mut Credit) -> Result<Counted> {
        let (mut all, share) = (Counted::default(), 1.0 / instances.len() as f64);
        for (done, instance) in instances.iter().enumerate() {
            let budget = &self.budget.stage(done as f64 * share, (done + 1) as f64 * share);
            let Counted { sizes, methods, is_indivisible } =
                Counter { budget, ..self }.count(instance, credit)?;
            add_to(&mut all.sizes, sizes);
            all.methods.extend(methods);
            all.is_indivisible |= is_indivisible;
        }
        Ok(all)
    }

    /// By residues, if the best engine lacks the memory for whole numbers.
    fn within_memory(self, strategy: Strategy, instance: &Instance, credit: &mut Credit) -> Result<Sizes> {
        let (cost, bytes) = (strategy.cost(), strategy.bytes());
        let saves_memory = |each: &Strategy| each.bytes() < planning::RESIDUE_SHARE * bytes;
        if strategy.lacks_memory()
            && let Some((moduli, each)) = self.plan_residues(instance)?
        {
            let is_faster = each.approve(self.budget).is_ok() && each.cost() * (moduli.len() as f64) < cost;
            // If both are refused, the lesser need is the one to hear of.
            if is_faster || (saves_memory(&each) && strategy.approve(self.budget).is_err()) {
                drop((strategy, each));
                return self.by_residues(&moduli, instance, credit);
            }
        }
        let error = match self.whole(strategy, instance, credit) {
            Err(error) if error.kind() == ErrorKind::MemoryLimit => error,
            outcome => return outcome,
        };
        let (moduli, _) =
            self.plan_residues(instance)?.filter(|(_, each)| saves_memory(each)).ok_or(error)?;
        self.by_residues(&moduli, instance, credit)
    }

    fn whole(self, strategy: Strategy, instance: &Instance, credit: &mut Credit) -> Result<Sizes> {
        strategy.approve(self.budget)?;
        *credit = strategy.credit();
        combine(strategy, instance, self.request, Part::WHOLE, credit, self.budget)
    }

    pub fn modulo(self, modulus: Option<u64>) -> Self {
        let question = Question::Count { by_size: self.request.question.is_by_size(), modulus };
        Self { request: Request { question, ..self.request }, ..self }
    }

    /// For a folded board, which few engines take.
    pub fn unforced_if_declined(self, instance: &Instance) -> Result<Self> {
        let bid =
            self.request.forced.map(|method| self.request.bid(method, instance, self.budget)).transpose()?;
        let forced = self.request.forced.filter(|_| bid.flatten().is_some());
        Ok(Self { request: Request { forced, ..self.request }, ..self })
    }

    /// With the plan for one of them. `None` if only one is asked for, or they would be too many.
    fn plan_residues(self, instance: &Instance) -> Result<Option<(Moduli, Strategy)>> {
        if self.request.question.modulus().is_some() {
            return Ok(None);
        }
        let Some(moduli) = Moduli::covering(instance.bound_bits(self.budget)?) else { return Ok(None) };
        let each = Strategy::new(instance, self.modulo(moduli.iter().next()).request, self.budget)?;
        Ok(Some((moduli, each)))
    }

    fn by_residues(self, moduli: &Moduli, instance: &Instance, credit: &mut Credit) -> Result<Sizes> {
        let (share, mut residues) = (1.0 / moduli.len() as f64, Vec::new());
        for (done, modulus) in moduli.iter().enumerate() {
            let budget = &self.budget.stage(done as f64 * share, (done + 1) as f64 * share);
            let counter = Counter { budget, ..self.modulo(Some(modulus)) };
            let residue = counter.whole(Strategy::new(instance, counter.request, budget)?, instance, credit);
            residues.push(residue.map_err(|error| error.in_task(message!("in-one-residue")))?);
        }
        let needed = moduli.len() - 1;
        credit.reason +=
            &format!("; for lack of memory it counted modulo {needed} numbers, and one more as a check");
        moduli.join(&residues)
    }
}

fn sizes_of(instance: &Instance, choices: &[Vec<u32>]) -> Sizes {
    let mut sizes = vec![BigUint::ZERO];
    choices.iter().for_each(|choice| add_one(&mut sizes, instance.size_of(choice)));
    sizes
}

fn combine(
    strategy: Strategy,
    instance: &Instance,
    request: Request,
    part: Part,
    credit: &mut Credit,
    budget: &Budget,
) -> Result<Sizes> {
    let share = |at: usize, shortlist: Shortlist, instance: &Instance, request: Request, budget: &Budget| {
        // Runs that cannot be split are dealt out whole.
        if !shortlist.run.splits() && at % part.of != part.index {
            return Ok((Vec::new(), None));
        }
        let by_size = request.question.is_by_size();
        let count = |run, budget: &Budget| components::count(run, by_size, part, budget);
        until_one_ends(shortlist, instance, request, budget, count)
    };
    let (components, shortlists) = match strategy {
        Strategy::Whole(whole) => {
            let (counts, successor) = share(0, whole, instance, request, budget)?;
            successor.into_iter().for_each(|successor| *credit = successor);
            return Ok(counts);
        }
        Strategy::Split(components, shortlists) => (components, shortlists),
    };
    let request = components.request(request);
    let counts = components.each(shortlists, budget, |at, shortlist, budget| {
        Ok(share(at, shortlist, &components.instances[at], request, budget)?.0)
    })?;
    if components.union != Union::Sum {
        let top = product_tree(counts, components.union.sizes(), budget)?.pop();
        return Ok(top.into_iter().flatten().flatten().collect());
    }
    let mut sums = Sizes::new();
    counts.into_iter().for_each(|counts| add_to(&mut sums, counts));
    Ok(sums)
}

//! A count by size from a list, for an engine that does not know the size of its choices.

use super::products::Sizes;
use crate::Result;
use crate::budget::Budget;
use crate::engine::{Outlook, Part, Plan, Run};
use crate::model::Instance;
use num_bigint::BigUint;
use std::ops::ControlFlow::Continue;

/// `listing` is a plan to list the choices of `instance`.
pub fn by_listing(listing: Plan, instance: &Instance) -> Plan {
    Plan::new(listing.estimate, Tally { listing: listing.run, instance: instance.clone() })
        .with(Outlook::LastResort)
}

pub fn add_one(sizes: &mut Sizes, size: usize) {
    sizes.resize(sizes.len().max(size + 1), BigUint::ZERO);
    sizes[size] += 1u32;
}

struct Tally {
    listing: Box<dyn Run>,
    instance: Instance,
}

impl Run for Tally {
    fn count(self: Box<Self>, _: Part, budget: &Budget) -> Result<Sizes> {
        let (Self { listing, instance }, mut sizes) = (*self, Sizes::new());
        let mut tally = |choice: &[u32]| {
            add_one(&mut sizes, instance.size_of(choice));
            Continue(())
        };
        listing.lister(None, budget)?.finish(&mut tally, budget)?;
        Ok(sizes)
    }
}

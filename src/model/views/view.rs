//! What every view does.

use crate::model::Instance;

pub(crate) trait View: Sized {
    /// `None` if the instance holds anything that this view does not show.
    fn of(instance: &Instance) -> Option<Self>;
}

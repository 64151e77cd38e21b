//! How the edges of a board are joined.

/// Which edges of a board are joined.
// It cannot be compared: an engine names the topologies that it can handle, and so declines any new one.
#[derive(Clone, Copy, Debug, Hash)]
#[non_exhaustive]
pub enum Topology {
    /// None are.
    Flat,
    /// Rows and columns wrap.
    Torus,
    /// Only the columns wrap.
    Cylinder,
}

impl Topology {
    pub(crate) fn is_flat(self) -> bool {
        matches!(self, Self::Flat)
    }

    /// Whether the last row is beside the first, and whether the last column is.
    pub(crate) fn wraps(self) -> [bool; 2] {
        match self {
            Self::Flat => [false, false],
            Self::Torus => [true, true],
            Self::Cylinder => [false, true],
        }
    }
}

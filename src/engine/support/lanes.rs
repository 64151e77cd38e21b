//! Arithmetic on arrays of floats, in forms that compile to one vector instruction each.

/// As `std::array::from_fn`, but sure to be inlined into the kernel of each back end.
#[inline(always)]
pub fn each_lane<const LANES: usize>(value: impl Fn(usize) -> f32) -> [f32; LANES] {
    let mut all = [0.0; LANES];
    for (lane, slot) in all.iter_mut().enumerate() {
        *slot = value(lane);
    }
    all
}

/// Unlike `f32::max`, it spends nothing on NaN.
#[inline(always)]
pub fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline(always)]
pub fn smaller(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

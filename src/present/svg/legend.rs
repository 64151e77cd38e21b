//! The scale of colours under a picture.

use super::canvas::{INK, MARGIN, hex};
use crate::present::shades::colours;
use std::io::{Result, Write};

pub(super) const LEGEND: f64 = 240.0;
pub(super) const LEGEND_HEIGHT: f64 = 50.0;

/// Opens a group, for the caller to add to and close. The ends are numbers.
pub(super) fn begin_legend(out: &mut dyn Write, top: f64, [least, most]: [String; 2]) -> Result<()> {
    write!(out, r#"<g transform="translate({MARGIN} {top})" font-size="12" fill="{INK}">"#)?;
    write!(out, r#"<linearGradient id="scale">"#)?;
    for tenth in 0..=10 {
        let colour = hex(colours(f64::from(tenth) / 10.0)[0]);
        write!(out, r#"<stop offset="{}%" stop-color="{colour}"/>"#, 10 * tenth)?;
    }
    writeln!(out, "</linearGradient>")?;
    write!(out, r#"<rect width="{LEGEND}" height="14" fill="url(#scale)"/>"#)?;
    writeln!(out, r#"<text y="30">{least}</text>"#)?;
    writeln!(out, r#"<text x="{LEGEND}" y="30" text-anchor="end">{most}</text>"#)
}

//! The marks of the genres, as shapes about the origin for a cell of 100 units. They need no font.

use crate::catalogue::puzzle::Mark;

const STAR: &str = r##"<path d="M0 -35L8.6 -8.8L36.1 -8.7L13.9 7.5L22.3 33.7L0 17.6L-22.3 33.7L-13.9 7.5L-36.1 -8.7L-8.6 -8.8z" fill="#1a1a1a"/>"##;

const CROWN: &str = concat!(
    r##"<g fill="#1a1a1a"><path d="M-23 15L-30 -17L-13 -2L0 -25L13 -2L30 -17L23 15zM-23 20h46v8h-46z"/>"##,
    r#"<circle cx="-30" cy="-18" r="5"/><circle cy="-26" r="5"/><circle cx="30" cy="-18" r="5"/></g>"#,
);

const LAMP: &str = concat!(
    r##"<g stroke="#1a1a1a" stroke-width="5" stroke-linecap="round"><circle r="20" fill="#ffd23f"/>"##,
    r#"<path d="M29 0h9M-29 0h-9M0 29v9M0 -29v-9M20.5 20.5l6.5 6.5M-20.5 20.5l-6.5 6.5M20.5 -20.5l6.5 -6.5M-20.5 -20.5l-6.5 -6.5"/></g>"#,
);

const MINE: &str = concat!(
    r##"<g stroke="#1a1a1a" stroke-width="7" stroke-linecap="round"><circle r="19" fill="#1a1a1a"/>"##,
    r#"<path d="M-32 0h64M0 -32v64M-21 -21l42 42M-21 21l42 -42"/>"#,
    r#"<circle cx="-7" cy="-7" r="5" fill="white" stroke="none"/></g>"#,
);

/// `None` where the whole cell is shaded, or every cell has a stone.
pub(super) fn shape(mark: Mark) -> Option<&'static str> {
    match mark {
        Mark::Queen => Some(CROWN),
        Mark::Star => Some(STAR),
        Mark::Lamp => Some(LAMP),
        Mark::Mine => Some(MINE),
        Mark::Shade | Mark::Stone => None,
    }
}

/// A given stone is larger than one of the solution.
pub(super) fn stone(is_black: bool, is_given: bool) -> String {
    let (fill, radius) = (if is_black { "#1a1a1a" } else { "white" }, if is_given { 37 } else { 25 });
    format!(r##"<circle r="{radius}" fill="{fill}" stroke="#1a1a1a" stroke-width="5"/>"##)
}

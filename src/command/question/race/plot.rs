//! The growth of each method as SVG: steps and seconds against the size, on logarithmic scales.

use super::lap::Lap;
use crate::command::failure::{Failure, Outcome};
use plotters::coord::Shift;
use plotters::prelude::*;

const PANEL: u32 = 440;
const KEY: u32 = 150;
const HEIGHT: u32 = 420;
const FONT: &str = "sans-serif";

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

/// `series` holds the laps of each method, of which at least one has an answer.
pub fn svg(series: &[Vec<&Lap>]) -> Outcome<String> {
    let mut text = String::new();
    let draw = |page: Area| {
        page.fill(&WHITE)?;
        let areas = page.split_by_breakpoints([PANEL, 2 * PANEL], [0u32; 0]);
        panel(&areas[0], "Steps", series, |lap| lap.steps.max(1) as f64)?;
        panel(&areas[1], "Seconds", series, |lap| lap.seconds.max(1e-6))?;
        key(&areas[2], series)?;
        page.present()
    };
    draw(SVGBackend::with_string(&mut text, (2 * PANEL + KEY, HEIGHT)).into_drawing_area())
        .map_err(|error| Failure::usage(format!("cannot draw the plot: {error}")))?;
    Ok(text)
}

fn colour(at: usize) -> RGBColor {
    let colorous::Color { r, g, b } = colorous::CATEGORY10[at % colorous::CATEGORY10.len()];
    RGBColor(r, g, b)
}

/// A line's number stands at its end and in the key, so that colour alone tells nothing.
fn number(at: usize, place: (i32, i32)) -> Text<'static, (i32, i32), String> {
    Text::new((at + 1).to_string(), place, (FONT, 15).into_font().color(&colour(at)))
}

fn panel(area: &Area, title: &str, series: &[Vec<&Lap>], measure: fn(&Lap) -> f64) -> Drawn {
    let point = |lap: &&Lap| lap.answer.as_ref().map(|_| (lap.n.unwrap_or(0), measure(lap)));
    let lines: Vec<Vec<(usize, f64)>> =
        series.iter().map(|laps| laps.iter().filter_map(point).collect()).collect();
    let points = || lines.iter().flatten();
    let (first, last) = points().fold((usize::MAX, 0), |(lo, hi), &(n, _)| (lo.min(n), hi.max(n)));
    let (least, most) =
        points().fold((f64::MAX, 0f64), |(lo, hi), &(_, value)| (lo.min(value), hi.max(value)));
    let decades = 10f64.powf(least.log10().floor())..10f64.powf(most.log10().floor() + 1.0);
    let mut chart = ChartBuilder::on(area)
        .caption(title, (FONT, 20))
        .margin(12)
        .margin_right(28)
        .x_label_area_size(40)
        .y_label_area_size(48)
        .build_cartesian_2d(first..last.max(first + 1), decades.log_scale())?;
    chart
        .configure_mesh()
        .light_line_style(TRANSPARENT)
        .bold_line_style(BLACK.mix(0.1))
        .label_style((FONT, 15))
        .x_desc("n")
        .y_label_formatter(&|value| format!("{value:.0e}"))
        .draw()?;
    for (at, line) in lines.iter().enumerate() {
        chart
            .draw_series(LineSeries::new(line.clone(), colour(at).filled().stroke_width(2)).point_size(3))?;
        chart.draw_series(line.last().map(|&end| EmptyElement::at(end) + number(at, (7, -6))))?;
    }
    Ok(())
}

fn key(area: &Area, series: &[Vec<&Lap>]) -> Drawn {
    for (at, laps) in series.iter().enumerate() {
        let top = 48 + 22 * at as i32;
        area.draw(&number(at, (0, top)))?;
        area.draw(&PathElement::new([(20, top + 6), (40, top + 6)], colour(at).stroke_width(3)))?;
        area.draw(&Text::new(laps[0].method.to_string(), (48, top), (FONT, 15)))?;
    }
    Ok(())
}

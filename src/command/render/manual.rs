//! The manual page: the overview, then every command's options.

use crate::command::args::Cli;
use clap::CommandFactory;
use clap_mangen::Man;
use std::io::{Result, Write};

pub fn write(out: &mut impl Write) -> Result<()> {
    let mut overview = Cli::command().disable_help_subcommand(true);
    overview.build();
    let page = Man::new(overview.clone());
    [Man::render_title, Man::render_name_section, Man::render_synopsis_section, Man::render_extra_section]
        .iter()
        .try_for_each(|render| render(&page, out))?;
    for command in overview.get_subcommands() {
        let (page, mut text) = (Man::new(command.clone()), Vec::new());
        [Man::render_synopsis_section, Man::render_description_section, Man::render_options_section]
            .iter()
            .try_for_each(|render| render(&page, &mut text))?;
        writeln!(out, ".SH \"GRIDPICK {}\"", command.get_name().to_uppercase())?;
        out.write_all(String::from_utf8_lossy(&text).replace(".SH ", ".SS ").as_bytes())?;
    }
    out.flush()
}

//! The ways in which users write a grid.

use proptest::prelude::*;
use proptest::sample::select;

#[derive(Clone, Debug)]
pub struct Writing {
    pub separator: &'static str,
    line_end: &'static str,
    indent: &'static str,
    encoding: &'static str,
    quoted: bool,
    trailing: bool,
    list: bool,
    title: bool,
    size_line: bool,
    blank_rows: bool,
    final_line_end: bool,
}

impl Writing {
    pub fn write(&self, rows: &[Vec<&str>]) -> Vec<u8> {
        let separator = if self.list && !self.separator.is_empty() { ", " } else { self.separator };
        let quote = |text: &str| if self.quoted || self.list { format!("\"{text}\"") } else { text.into() };
        let row = |row: &Vec<&str>| {
            let cells = if separator.is_empty() {
                quote(&row.concat())
            } else {
                row.iter().map(|cell| quote(cell)).collect::<Vec<_>>().join(separator)
            };
            match (self.list, separator.is_empty()) {
                (true, true) => cells + ",",
                (true, false) => format!("[{cells}],"),
                _ => cells + if self.trailing { separator } else { "" },
            }
        };
        let mut lines: Vec<String> = rows.iter().map(row).collect();
        if self.list {
            lines = ["[".into()].into_iter().chain(lines).chain(["]".into()]).collect();
        } else {
            lines.splice(..0, self.size_line.then(|| format!("{} {}", rows.len(), rows[0].len())));
            lines.splice(..0, self.title.then(|| "Sample input".into()));
        }
        let lines: Vec<String> = lines.iter().map(|line| format!("{}{line}", self.indent)).collect();
        let text = lines.join(&self.line_end.repeat(1 + usize::from(self.blank_rows)))
            + if self.final_line_end { self.line_end } else { "" };
        let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        match self.encoding {
            "utf-8 with a mark" => format!("\u{feff}{text}").into_bytes(),
            "utf-16le" => units().flat_map(u16::to_le_bytes).collect(),
            "utf-16be" => units().flat_map(u16::to_be_bytes).collect(),
            _ => text.into_bytes(),
        }
    }
}

pub fn forms() -> impl Strategy<Value = Writing> {
    let separators = select(&["", "", " ", " ", "\t", ",", ";", ", ", "\u{a0}"][..]);
    let encodings = select(&["utf-8", "utf-8", "utf-8", "utf-8 with a mark", "utf-16le", "utf-16be"][..]);
    let spelling = (separators, select(&["\n", "\r\n", "\r"][..]), select(&["", "", "  "][..]), encodings);
    (spelling, [(); 6].map(|()| prop::bool::weighted(0.2)), any::<bool>()).prop_map(
        |(
            (separator, line_end, indent, encoding),
            [quoted, trailing, list, title, size_line, blank_rows],
            final_line_end,
        )| {
            Writing {
                separator,
                line_end,
                indent,
                encoding,
                quoted,
                trailing,
                list,
                title,
                size_line,
                blank_rows,
                final_line_end,
            }
        },
    )
}

/// The bytes of a `.npy` file.
pub fn array(kind: &str, order: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let header = format!("{{'descr': {kind}, 'fortran_order': {order}, 'shape': {shape}, }}  \n");
    [b"\x93NUMPY\x01\0", &(header.len() as u16).to_le_bytes()[..], header.as_bytes(), data].concat()
}

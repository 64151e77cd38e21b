//! `bind FROM TO MODULE...` writes the bindings of each module in the folder `FROM`. The lock file keeps it at the
//! version that the modules were built with, as an installed `wasm-bindgen` would not be.

use std::path::Path;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, from, to, modules @ ..] = &Vec::from_iter(std::env::args())[..] else {
        return Err("give two folders, and the names of the modules".into());
    };
    for module in modules {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(Path::new(from).join(module).with_extension("wasm")).web(true)?.typescript(true);
        bindgen.omit_default_module_path(true).remove_name_section(true).generate(to)?;
    }
    Ok(())
}

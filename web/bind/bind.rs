//! `bind WASM FOLDER`. The lock file keeps it at the version that the solver was built with, as an
//! installed `wasm-bindgen` would not be.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, wasm, folder] = &Vec::from_iter(std::env::args_os())[..] else {
        return Err("give the .wasm file, and a folder".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(wasm).out_name("solver").web(true)?.typescript(true);
    Ok(bindgen.omit_default_module_path(true).remove_name_section(true).generate(folder)?)
}

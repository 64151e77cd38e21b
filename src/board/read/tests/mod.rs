mod boards;
mod numbers;
mod writing;

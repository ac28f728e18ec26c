//! The two files that the compiler gets.

pub const CODE_FILE: &str = "solution.go";
pub const DRIVER_FILE: &str = "judge_driver.go";

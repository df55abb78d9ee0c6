//! What a teacher does with checks, marks and school years, and what a pupil does with a check.

mod checks;
mod marks;
mod reports;
#[cfg(test)]
mod tests;
mod years;

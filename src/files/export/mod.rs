//! Results for a gradebook.

//! The computer's turns and hints, off the UI thread.

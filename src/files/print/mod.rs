//! Printable A4 PDFs.

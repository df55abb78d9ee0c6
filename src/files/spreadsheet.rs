//! Rows of text from pasted cells, CSV, xlsx and ods.

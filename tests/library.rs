//! Programs written against the library of each release. They are never edited: if one fails, mend the library.

#[path = "released/library_1_0.rs"]
mod library_1_0;
#[path = "released/library_1_1.rs"]
mod library_1_1;

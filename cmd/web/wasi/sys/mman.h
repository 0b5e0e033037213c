/* WASI maps no memory, and the search only gives advice on it where MADV_HUGEPAGE is defined. */

// Settings for jemalloc, where the build has linked it in.

/// Huge pages avoid most of the page faults of a parse.
// NOLINTNEXTLINE(readability-identifier-naming, misc-use-internal-linkage)
const char *malloc_conf = "thp:always,metadata_thp:always";

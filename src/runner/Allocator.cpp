// Settings for jemalloc, where the build has linked it in.

/// Large pages spare a parse most of its page faults.
// NOLINTNEXTLINE(readability-identifier-naming, misc-use-internal-linkage)
const char *malloc_conf = "thp:always,metadata_thp:always";

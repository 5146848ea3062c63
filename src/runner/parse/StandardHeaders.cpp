#include "runner/parse/StandardHeaders.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

namespace lifecycle {

namespace path = llvm::sys::path;

bool isStandardHeader(llvm::StringRef Path) {
  static constexpr llvm::StringLiteral Stems[] = {
      "aio",      "assert", "complex",   "ctype",   "dirent",   "dlfcn",
      "endian",   "errno",  "fcntl",     "fenv",    "float",    "fnmatch",
      "ftw",      "glob",   "grp",       "iconv",   "inttypes", "iso646",
      "langinfo", "libgen", "libintl",   "limits",  "locale",   "math",
      "mqueue",   "netdb",  "poll",      "pthread", "pwd",      "regex",
      "sched",    "search", "semaphore", "setjmp",  "signal",   "spawn",
      "stdalign", "stdarg", "stdatomic", "stdbool", "stddef",   "stdint",
      "stdio",    "stdlib", "string",    "strings", "syslog",   "termios",
      "threads",  "time",   "uchar",     "unistd",  "utime",    "utmpx",
      "wchar",    "wctype", "wordexp"};
  static constexpr llvm::StringLiteral Folders[] = {"arpa", "net", "netinet",
                                                    "sys"};
  // Both libstdc++ and libc++ lie below a directory of this name.
  if (Path.contains("/include/c++/"))
    return true;
  const llvm::StringRef Directory = path::parent_path(Path);
  const bool IsInFolder =
      llvm::is_contained(Folders, path::filename(Directory));
  if (!IsInFolder && !llvm::is_contained(Stems, path::stem(Path)))
    return false;
  // A library may have a time.h, or a folder sys, of its own.
  const llvm::StringRef Top =
      path::filename(IsInFolder ? path::parent_path(Directory) : Directory);
  return Top == "include" || Top.contains("-linux-");
}

} // namespace lifecycle

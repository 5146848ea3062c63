// Which file each #include of the project most likely means.
#pragma once

#include "runner/guess/StandIns.h"
#include "support/Drafts.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringSet.h"
#include <deque>

namespace lifecycle {

struct IncludingFile;

struct ResolvedInclude {
  IncludeLine Line;
  /// Null unless it is one of the project's files, or a stand-in.
  const IncludingFile *File = nullptr;
  /// The directory to put on the include path; empty if the file is next to its
  /// includer.
  std::string Directory = {};
};

struct IncludingFile {
  std::string Path;
  std::vector<ResolvedInclude> Includes = {};
  bool IsGenerated = false;
};

class IncludeGraph {
public:
  IncludeGraph(const Checkout &Project, const BuildFiles &Scripts,
               const Installed &System, unsigned Threads);

  /// The sources that Git does not ignore, and all that they include.
  const std::deque<IncludingFile> &files() const { return Files; }
  /// Calls \p Visit on each #include of \p Source and of all that it includes,
  /// and enters the file if that returns true.
  static void walk(const IncludingFile &Source,
                   llvm::function_ref<bool(const ResolvedInclude &)> Visit);

  /// The synthesised stand-in headers, keyed by paths that are not on disk.
  Drafts MadeUp;

private:
  void scan(unsigned Threads);
  IncludingFile &fileAt(const std::string &Path);
  ResolvedInclude resolve(const IncludeLine &Line, llvm::StringRef Includer);
  std::optional<std::string> findDirectory(const IncludeLine &Line,
                                           llvm::StringRef Includer) const;
  ResolvedInclude makeUp(const IncludeLine &Line, llvm::StringRef Includer);

  const Checkout &Project;
  const Installed &System;
  /// The paths of all files, keyed by file name.
  llvm::StringMap<std::vector<llvm::StringRef>> ByName;
  llvm::StringMap<Directives> Scanned;
  Directives Everywhere;
  StandIns Maker;
  /// The names for which no stand-in could be made.
  llvm::StringSet<> Unavailable;
  std::deque<IncludingFile> Files;
  llvm::StringMap<IncludingFile *> ByPath;
};

} // namespace lifecycle

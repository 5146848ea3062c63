#pragma once

#include "runner/project/Source.h"
#include "llvm/ADT/StringMap.h"

namespace lifecycle {

/// The sources that share one set of options.
class ConfigGroup {
public:
  void add(const Source &New);
  bool reads(StringRef File) const { return ByFile.count(File); }
  /// Hashes the file names, regardless of their order and the checkout's path.
  uint64_t hash(const Workspace &Project) const;
  /// A finding is shown if clang-tidy would show it for any source involved.
  llvm::Expected<Configuration::Verdict> judge(const Finding &Found,
                                               Configuration &Config) const;

private:
  /// The readers of each file. One project source represents its directory.
  llvm::StringMap<std::vector<const Source *>> ByFile;
};

} // namespace lifecycle

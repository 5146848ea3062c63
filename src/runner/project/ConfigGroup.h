#pragma once

#include "runner/project/Source.h"
#include "llvm/ADT/StringMap.h"

namespace lifecycle {

/// The sources that share one set of options.
class ConfigGroup {
public:
  void add(const Source &New);
  bool reads(StringRef File) const { return ByFile.count(File); }
  /// The same for the same files, in any order and in any checkout.
  uint64_t hash(const Workspace &Project) const;
  /// It shows if clang-tidy would show it for any source that has a part in it.
  llvm::Expected<Configuration::Verdict> judge(const Finding &Found,
                                               Configuration &Config) const;

private:
  /// One of the project's own sources stands for the rest of its directory.
  llvm::StringMap<std::vector<const Source *>> ByFile;
};

} // namespace lifecycle

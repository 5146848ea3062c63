// The flags with which the compiler finds what the include graph has found.
#pragma once

#include "runner/guess/IncludeGraph.h"

namespace lifecycle {

/// Sources share their headers' parse only if their flags are the same, so each
/// gets all the directories that cannot mislead it.
class IncludeFlags {
public:
  /// \p Sources are those that will be parsed.
  IncludeFlags(llvm::ArrayRef<const IncludingFile *> Sources,
               const BuildFiles &Scripts, const Installed &System);

  std::vector<std::string> flagsFor(const IncludingFile &Source) const;

private:
  void chooseLibrary(const IncludeLine &Line, const BuildFiles &Scripts,
                     const Installed &System);
  void addLibrary(const Package &Chosen, const Installed &System);

  /// The option that puts each directory of the project on the include path.
  std::map<std::string, llvm::StringRef> Options;
  /// Those in which some name finds another file than some includer means.
  llvm::StringSet<> Contested;
  llvm::SetVector<const Package *> Libraries;
};

} // namespace lifecycle

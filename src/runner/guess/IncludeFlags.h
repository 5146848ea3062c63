// Computes the flags that make the compiler resolve includes as the graph did.
#pragma once

#include "runner/guess/IncludeGraph.h"

namespace lifecycle {

/// Sources can share a preamble only if their flags are identical, so each gets
/// every include directory that cannot make it find the wrong header.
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
  /// The directories in which some #include would find the wrong file.
  llvm::StringSet<> Contested;
  llvm::SetVector<const Package *> Libraries;
};

} // namespace lifecycle

// Headers that files with the same flags share, parsed once.
#pragma once

#include "runner/Parser.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <atomic>
#include <memory>

namespace lifecycle {

class Preamble {
public:
  enum Content : uint8_t { Libraries, ProjectHeaders };

  /// Precompiles \p Prefix with the flags of \p Work, on top of \p Below if
  /// that is given. Null if the headers do not parse so, or may mean something
  /// else.
  static std::shared_ptr<Preamble> build(StringRef Prefix, Content Kind,
                                         Job Work, const LibraryHints &Hints,
                                         const Workspace &Project,
                                         std::shared_ptr<Preamble> Below);
  ~Preamble();

  /// Whether it has saved more parses than it has wasted.
  bool paysOff() const { return Misfits <= Fits + 1; }
  /// The tier with only library headers, if there is one.
  Preamble *libraries() {
    return Kind == Libraries ? this : Below ? Below->libraries() : nullptr;
  }
  /// These two ask the tiers below as well.
  bool holds(StringRef File) const {
    return Inputs.contains(File) || (Below && Below->holds(File));
  }
  bool mentions(StringRef Name) const {
    return Identifiers.contains(Name) || (Below && Below->mentions(Name));
  }

  Content Kind = Libraries;
  std::shared_ptr<Preamble> Below;
  /// The precompiled header, and the source that it was made from.
  std::string Path;
  std::string SourcePath;
  FileHashes Inputs;
  std::vector<std::string> Absent;
  llvm::StringMap<std::vector<std::string>> Includes;
  /// A source that does not include all of these would be given too much.
  std::vector<std::string> ProjectFiles;
  /// Those of them that define a macro which a library mentions.
  llvm::StringSet<> Reconfiguring;
  /// A macro by one of these names could change what the headers mean.
  llvm::StringSet<> Identifiers;
  std::atomic<unsigned> Fits = 0;
  std::atomic<unsigned> Misfits = 0;
};

} // namespace lifecycle

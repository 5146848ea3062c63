// What the preprocessor did in each file, in enough detail to tell whether it
// would do the same if the files were included in another order.
#pragma once

#include "runner/parse/ReadingOrder.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <deque>
#include <map>
#include <vector>

namespace clang {
class IdentifierInfo;
class MacroInfo;
} // namespace clang

namespace lifecycle {

struct Inclusion;

/// One file, shared by all its inclusions.
struct TracedFile {
  std::vector<const Inclusion *> Inclusions;
  std::vector<TracedFile *> Includes;
  /// It belongs to the standard library of C, C++ or POSIX.
  bool IsStandard = false;
};

/// The kind of braces around an #include. When they nest, the greatest applies.
enum class Enclosure : uint8_t { None, Linkage, Scope };

struct IncludeDirective {
  const TracedFile *File = nullptr;
  /// Null if the file was skipped because of its include guard.
  const Inclusion *Entered = nullptr;
  /// The path by which the file was found.
  llvm::StringRef Path;
  /// It is a system header, by its directory or by a pragma in the includer.
  bool IsSystem = false;
  /// Counts only the braces that the includer has opened.
  Enclosure Within = Enclosure::None;
};

struct PreprocessorStep {
  enum Form : uint8_t {
    /// Looks up an identifier, which may be a macro.
    Use,
    /// Defines or undefines a macro.
    Set,
    Include,
  };
  Form Kind = Use;
  /// A location in the file, not in a macro.
  clang::SourceLocation At;
  const clang::IdentifierInfo *Name = nullptr;
  /// Null if the name is not a macro.
  const clang::MacroInfo *Macro = nullptr;
  const IncludeDirective *Directive = nullptr;
};

/// One pass of the preprocessor over a file.
struct Inclusion {
  /// The innermost conditional that holds \p Where, or null.
  const clang::SourceRange *
  conditionalAround(clang::SourceLocation Where) const {
    for (const clang::SourceRange &Next : Conditionals)
      if (Next.getBegin() < Where && Where < Next.getEnd())
        return &Next;
    return nullptr;
  }

  /// Null for text that is not in a file, such as the predefined macros.
  TracedFile *File = nullptr;
  clang::FileID Id;
  llvm::StringRef Path;
  /// The tier that read it. Tier 0 has the headers that the flags include, and
  /// the source itself is in the highest tier.
  unsigned Tier = 0;
  bool IsSystem = false;
  bool IsOfProject = false;
  /// It gave the parser at least one token.
  bool HasCode = false;
  /// Its meaning depends on where in the translation unit it is included.
  bool IsPositional = false;
  /// Counts all the braces that were open.
  Enclosure Within = Enclosure::None;
  std::vector<PreprocessorStep> Steps;
  /// From each #if to its #endif, inner ones first.
  std::vector<clang::SourceRange> Conditionals;
};

struct IncludeTrace {
  explicit IncludeTrace(const clang::SourceManager &Sources)
      : Sources(Sources), Order(Sources) {}

  /// The inclusion that holds \p Where, or null.
  const Inclusion *inclusionAt(clang::SourceLocation Where) const {
    return Where.isValid()
               ? ById.lookup(Sources.getDecomposedExpansionLoc(Where).first)
               : nullptr;
  }

  const clang::SourceManager &Sources;
  std::deque<Inclusion> Inclusions;
  llvm::DenseMap<clang::FileID, Inclusion *> ById;
  std::map<const clang::FileEntry *, TracedFile> Files;
  std::deque<IncludeDirective> Directives;
  ReadingOrder Order;
};

/// Says that a source may mean something different on its preamble than alone.
struct Misfit {
  /// The tiers below this one can still be used.
  unsigned Tier = 0;
  /// The file that causes the difference, if it is known.
  const TracedFile *Cause = nullptr;

  /// \p In is null for text that is in no tier.
  static Misfit causedBy(const Inclusion *In) {
    return In ? Misfit{In->Tier, In->File} : Misfit{};
  }
};

} // namespace lifecycle

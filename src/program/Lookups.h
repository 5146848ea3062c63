// Records the questions that an analysis asks of the program, so that they can
// be asked again later.

#pragma once

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace lifecycle {

struct Lookup {
  enum Form : uint8_t {
    Definitions, ///< The functions and classes with the symbol Id.
    Traits,      ///< The traits that the index computed for the symbol Id.
    Callers,     ///< Of the symbol Id.

    DirectCallers,   ///< Of the symbol Id.
    Initializers,    ///< In the file Name.
    OutsideCall,     ///< Of the method Name of the class Id.
    UnseenFunctions, ///< Of the struct Id.
    UnseenMethod,    ///< Of the class Scope.
    HookingMethod,   ///< With this Name.
    Mentions,        ///< Of the Name in code that did not parse.
    StoredCallables, ///< In the member Name of the class Id.
    Text,            ///< Of the file Name.
    /// These three are of the member Scope::Name. Id is an AccessKind.
    Uses,
    Accessors,
    OwnAccessors,
  };

  Form Kind = Definitions;
  uint64_t Id = 0;
  std::string Scope;
  std::string Name;

  auto operator<=>(const Lookup &) const = default;
};

/// Collects the current thread's distinct look-ups during its lifetime.
class LookupLog {
public:
  LookupLog();
  LookupLog(const LookupLog &) = delete;
  LookupLog &operator=(const LookupLog &) = delete;
  ~LookupLog();

  /// Every query that tells an analysis about other code must call this, or a
  /// change to that code would leave a stale verdict in the cache.
  static void note(Lookup::Form Kind, uint64_t Id, llvm::StringRef Scope = {},
                   llvm::StringRef Name = {});

  std::vector<Lookup> take() { return std::move(Made); }

private:
  LookupLog *Outer;
  llvm::DenseSet<uint64_t> Hashes;
  std::vector<Lookup> Made;
};

} // namespace lifecycle

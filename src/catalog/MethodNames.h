// Names match by leading word, whatever the case and the underscores.
#pragma once

#include "catalog/Entries.h"
#include "llvm/ADT/StringRef.h"
#include <optional>

namespace lifecycle {

/// If \p Name begins with one of \p Words, returns the rest in lower case and
/// without underscores: "sampling" for stopSampling, nullopt for stopwatch.
std::optional<std::string> afterLeadingWord(llvm::StringRef Name,
                                            const Names &Words);
inline bool beginsWithWord(llvm::StringRef Name, const Names &Words) {
  return afterLeadingWord(Name, Words).has_value();
}
bool containsWord(llvm::StringRef Name, const Names &Words);

/// A method's role in the lifecycle, as its name suggests.
struct MethodRole {
  enum Form : uint8_t {
    Other,
    Bootstrap,
    Shutdown,
    /// May be the end of the object's life, or just of one job: cancel, drain.
    MayEnd,
    /// Waits for the work to end, but does not ask it to stop.
    Wait,
  };
  Form Kind = Other;
  /// The 1-based position, for a name that belongs to a fixed sequence.
  unsigned Phase = 0;

  bool ends() const { return Kind >= Shutdown; }
};

MethodRole roleOf(llvm::StringRef Method, const MethodWords &Words);
/// Whether \p Stop is named as the counterpart of \p Start.
bool arePaired(llvm::StringRef Start, llvm::StringRef Stop,
               const MethodWords &Words);

/// A free function's verb may follow a prefix: relay_start, pool_free.
struct FunctionName {
  MethodRole Role;
  /// Its other words, in lower case and without underscores.
  std::string Stem;
};

FunctionName parseFunctionName(llvm::StringRef Name, const MethodWords &Words);

/// Whether the function \p Stop ends what \p Start begins, by their names.
bool areCounterparts(llvm::StringRef Start, llvm::StringRef Stop,
                     const MethodWords &Words);

} // namespace lifecycle

// From the catalog's text for a fix to code that is safe to run at any time.
#pragma once

#include "fix/Editor.h"
#include "model/RootModel.h"

namespace lifecycle {

/// How the function that a fix edits names the root's members.
struct Dialect {
  /// "pool->" in a struct's function.
  std::string Prefix;
  bool IsC = false;
};

/// The texts that go with the call that \p S makes.
const FixText &fixTextOf(const Step &S);

/// \p Text with \p Name in the place of each `$`.
std::string fill(StringRef Text, StringRef Name, bool ByPointer);

/// The catalog's \p Text, which is C++, as C spells it.
std::string inC(StringRef Text);

/// \p Call on \p Handle, which is a member or its elements, guarded so that it
/// may run before the start and more than once. Nothing if it cannot be.
Lines phrase(const RootModel &Model, const Dialect &Speaks,
             const AccessPath &Handle, StringRef Call,
             const FixText &Words = {});

} // namespace lifecycle

// Turns the catalog's fix text into code that is safe to run at any time.
#pragma once

#include "fix/Editor.h"
#include "model/RootModel.h"

namespace lifecycle {

/// How the function that a fix edits names the root's members.
struct Dialect {
  /// For example, "pool->" in a function that takes a struct.
  std::string Prefix;
  bool IsC = false;
};

/// Returns the catalog's fix texts for the call that \p S makes.
const FixText &fixTextOf(const Step &S);

/// \p Text with \p Name in the place of each `$`.
std::string fill(StringRef Text, StringRef Name, bool ByPointer);

/// Translates the catalog's \p Text from C++ to C.
std::string inC(StringRef Text);

/// Returns code that applies \p Call to \p Handle, a member or its elements. It
/// is guarded so that it can run before the start and twice; empty if it
/// cannot.
Lines phrase(const RootModel &Model, const Dialect &Speaks,
             const AccessPath &Handle, StringRef Call,
             const FixText &Words = {});

} // namespace lifecycle

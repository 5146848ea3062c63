// The owner whose lifecycle is judged.
#pragma once

#include "facts/Facts.h"

namespace lifecycle {

/// A class, in an open world where anyone may call what is public; or a
/// program, in a closed one where only what main reaches runs.
struct Subject {
  explicit Subject(const Class &Of)
      : OfClass(&Of), Name(Of.Self->Name), At(Of.At) {}
  explicit Subject(const Function &Main)
      : Main(&Main), Name(Main.Name), At(Main.At) {}

  bool isProgram() const { return Main != nullptr; }
  /// The file from which namesakes are told apart.
  StringRef home() const { return At.File; }

  const Class *OfClass = nullptr;
  const Function *Main = nullptr;
  StringRef Name;
  Location At;
};

} // namespace lifecycle

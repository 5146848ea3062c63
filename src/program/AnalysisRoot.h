// The owner whose lifecycle is analysed.
#pragma once

#include "facts/Facts.h"
#include "llvm/ADT/STLExtras.h"

namespace lifecycle {

/// If two roots find the same fault, the kind that is listed first reports it.
enum class Owner : uint8_t {
  Class,
  /// A plain struct, with the functions that create it or take it as their
  /// first parameter.
  Struct,
  /// The local variables of one function.
  Locals,
  /// The globals that only one file can name, with the functions that use them
  /// and the functions whose names form a start/stop pair.
  Module,
  /// A function that installs signal handlers. Only the handlers are checked.
  Installer,
  /// From main to the static destructors. Only code that main reaches runs; for
  /// the other kinds, any public function may be called.
  Program,
  /// Used for a start that belongs to no root.
  None,
};

struct AnalysisRoot {
  explicit AnalysisRoot(const Class &Of)
      : OfClass(&Of), Name(Of.Self->Name), At(Of.At) {}
  explicit AnalysisRoot(const Function &Of, Owner Kind = Owner::Program)
      : Kind(Kind), Body(&Of), Name(Of.Name), At(Of.At) {}
  AnalysisRoot(StringRef Module, Location At)
      : Kind(Owner::Module), Name(Module), At(At) {}

  bool isClass() const { return Kind == Owner::Class; }
  bool isProgram() const { return Kind == Owner::Program; }
  /// Whether its lifetime is a single run of one function.
  bool isSequence() const { return Body != nullptr; }
  bool hasHandlers() const { return Kind >= Owner::Installer; }
  bool hasFunction(const Function &F) const {
    return llvm::is_contained(Functions, &F);
  }
  /// The file used to choose between definitions that share a symbol.
  StringRef home() const { return Source.empty() ? At.File : Source; }

  Owner Kind = Owner::Class;
  const Class *OfClass = nullptr;
  const Function *Body = nullptr;
  /// The functions that act as the methods of a struct or a module.
  std::vector<const Function *> Functions;
  /// The initialisers of a module's globals.
  std::vector<const Function *> Globals;
  StringRef Name;
  Location At;
  /// For a class that several files implement, the file that is analysed.
  StringRef Source;
  /// For a function that is checked only for the descriptors that it opens.
  bool OnlyOpens = false;
};

} // namespace lifecycle

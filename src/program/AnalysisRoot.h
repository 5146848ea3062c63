// The owner whose lifecycle is judged.
#pragma once

#include "facts/Facts.h"
#include "llvm/ADT/STLExtras.h"

namespace lifecycle {

/// Of two roots that see one fault, the one that comes first here has it.
enum class Owner : uint8_t {
  Class,
  /// A plain struct, with the functions that take it first or make it.
  Struct,
  /// The local variables of one function.
  Locals,
  /// The globals that only one file can name, with the functions that do,
  /// and those that are named as a start and its stop.
  Module,
  /// A function that installs signal handlers. Only those are judged.
  Installer,
  /// From main to the static destructors. Only what main reaches runs; in the
  /// other worlds, anyone may call what is public.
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
  /// Whether its life is one run of one function.
  bool isSequence() const { return Body != nullptr; }
  bool hasHandlers() const { return Kind >= Owner::Installer; }
  bool hasFunction(const Function &F) const {
    return llvm::is_contained(Functions, &F);
  }
  /// The file from which namesakes are told apart.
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
  /// For a class that several files implement, the one that is meant.
  StringRef Source;
  /// For a function that is judged only for the descriptors that it opens.
  bool OnlyOpens = false;
};

} // namespace lifecycle

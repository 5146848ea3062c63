// One of the project's functions, as steps and as statements.
#pragma once

#include "fix/Editor.h"
#include "fix/Phrase.h"
#include "model/RootModel.h"

namespace lifecycle {

class Routine {
public:
  /// Returns nullopt if the text of \p F cannot be edited. \p AllowDirectives
  /// is for an edit that stays within one statement.
  static std::optional<Routine> of(const Function *F, const EntryPoint &In,
                                   TextSource TextOf,
                                   bool AllowDirectives = false);
  /// For an edit that replaces one line, which is possible in a template too.
  static Routine forOneLine(const Function &F, const EntryPoint &In,
                            TextSource TextOf) {
    return {F, In, TextOf};
  }
  /// The root's own method that \p Method is an entry point of.
  static std::optional<Routine>
  ofMethod(const RootModel &Model, const EntryPoint &Method, TextSource TextOf);
  /// The functions in which \p S happens, the innermost first.
  static llvm::SmallVector<const Function *> around(const Step &S);

  /// The outermost statements.
  llvm::ArrayRef<Statement> statements() const { return Statements; }
  /// The index in statements() of the statement during which \p S happens.
  std::optional<size_t> indexOf(const Step &S) const;
  /// The innermost statement at \p Offset, or null.
  const Statement *statementAt(uint32_t Offset) const;
  /// The steps of the statements from \p First up to \p End.
  StepList stepsOf(size_t First, size_t End) const;
  /// The locks that are still held after the statement of \p Last.
  const LockSet &heldAfter(const Step &Last) const;

  /// Whether \p Member can be named here, and changed.
  bool canChange(const RootModel &Model, const AccessPath &Member) const;
  /// Whether a callback calls this function, and would then wait for itself.
  bool isCalledByWork(const RootModel &Model) const;

  Edit prepend(const Lines &Added) const;
  /// Inserts at the end of the body, but before a final return.
  Edit append(const Lines &Added) const;

  const Function &Code;
  Editor Text;

  Dialect dialect(const RootModel &Model) const {
    return {prefixIn(Model), Code.IsInC};
  }

private:
  bool canName(const RootModel &Model, const AccessPath &Member) const;
  std::string prefixIn(const RootModel &Model) const;

  Routine(const Function &Code, const EntryPoint &In, TextSource TextOf);

  const EntryPoint &In;
  std::vector<Statement> Statements;
};

} // namespace lifecycle

#include "extract/RangeLoop.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace lifecycle {

static const VarDecl *initializedVariable(const Stmt *S) {
  const auto *Declaration = dyn_cast_or_null<DeclStmt>(S);
  const auto *Variable = Declaration && Declaration->isSingleDecl()
                             ? dyn_cast<VarDecl>(Declaration->getSingleDecl())
                             : nullptr;
  return Variable && Variable->hasInit() ? Variable : nullptr;
}

static bool mentions(const Stmt *S, const VarDecl &Variable) {
  if (const auto *Name = dyn_cast_or_null<DeclRefExpr>(S))
    return Name->getDecl() == &Variable;
  return S && llvm::any_of(S->children(), [&](const Stmt *Child) {
           return mentions(Child, Variable);
         });
}

/// A foreach macro wraps the container in a cursor, and declares the user's
/// variable in a statement that runs the body once:
///
///     for (auto Cursor = wrap(Range); ...)
///       for (Variable = *Cursor.At; ...) Body
///
/// or `if (Variable = *Cursor.At; false) {} else Body`.
static std::optional<RangeLoop> asForeachMacro(const ForStmt &Outer) {
  const VarDecl *Cursor = initializedVariable(Outer.getInit());
  if (!Cursor || !Outer.getForLoc().isMacroID() ||
      !Cursor->getType()->isRecordType() ||
      !Outer.getBody()->getBeginLoc().isMacroID())
    return std::nullopt;
  const auto *Wrap =
      dyn_cast<CallExpr>(Cursor->getInit()->IgnoreUnlessSpelledInSource());
  if (!Wrap || Wrap->getNumArgs() != 1)
    return std::nullopt;

  RangeLoop Parts{&Outer, nullptr, nullptr, Wrap->getArg(0), nullptr};
  if (const auto *Once = dyn_cast<ForStmt>(Outer.getBody())) {
    Parts.Variable = initializedVariable(Once->getInit());
    Parts.Body = Once->getBody();
  } else if (const auto *Never = dyn_cast<IfStmt>(Outer.getBody())) {
    Parts.Variable = initializedVariable(Never->getInit());
    Parts.Body = Never->getElse();
  }
  if (!Parts.Variable || !Parts.Body ||
      !mentions(Parts.Variable->getInit(), *Cursor))
    return std::nullopt;
  return Parts;
}

std::optional<RangeLoop> asRangeLoop(const Stmt &S) {
  if (const auto *For = dyn_cast<CXXForRangeStmt>(&S))
    return RangeLoop{For, For->getInit(), For->getLoopVariable(),
                     For->getRangeInit(), For->getBody()};
  const auto *For = dyn_cast<ForStmt>(&S);
  return For ? asForeachMacro(*For) : std::nullopt;
}

} // namespace lifecycle

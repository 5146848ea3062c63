// Recognises C idioms: allocation, container_of and atomic built-ins.
#include "extract/BodyTranslator.h"

using namespace clang;

namespace lifecycle {

template <typename Wanted> static const Wanted *findIn(const Stmt *S) {
  if (const auto *Found = dyn_cast_or_null<Wanted>(S); Found || !S)
    return Found;
  for (const Stmt *Child : S->children())
    if (const Wanted *Found = findIn<Wanted>(Child))
      return Found;
  return nullptr;
}

/// Whether \p E is an allocation, as in `(T *)xmalloc(sizeof(T))` with any
/// malloc wrapper. A call that takes a pointer is excluded: it may only resize.
static bool isAllocation(const CastExpr &E) {
  const auto *Call = dyn_cast<CallExpr>(E.getSubExpr()->IgnoreParens());
  if (!Call || !Call->getType()->isVoidPointerType() ||
      !E.getType()->isPointerType() || E.getType()->isVoidPointerType())
    return false;
  const auto IsPointer = [](const Expr *Argument) {
    return Argument->getType()->isPointerType() &&
           !isa<clang::StringLiteral, PredefinedExpr>(
               Argument->IgnoreParenImpCasts());
  };
  return findIn<UnaryExprOrTypeTraitExpr>(Call) &&
         llvm::none_of(Call->arguments(), IsPointer);
}

/// The `p - offsetof(...)` that \p E casts to a pointer to a struct, or null.
static const BinaryOperator *containerArithmetic(const CastExpr &E) {
  const auto *Difference =
      dyn_cast<BinaryOperator>(E.getSubExpr()->IgnoreParenCasts());
  return Difference && Difference->getOpcode() == BO_Sub &&
                 E.getType()->isPointerType() &&
                 E.getType()->getPointeeType()->isRecordType() &&
                 (findIn<OffsetOfExpr>(Difference->getRHS()) ||
                  isa<UnaryOperator>(Difference->getRHS()->IgnoreParenCasts()))
             ? Difference
             : nullptr;
}

bool BodyTranslator::isIdiom(const Expr &E) {
  const auto *Cast = dyn_cast<CastExpr>(&E);
  return Cast && (isAllocation(*Cast) || containerArithmetic(*Cast));
}

Node BodyTranslator::idiom(const CastExpr &E) {
  if (const BinaryOperator *Difference = containerArithmetic(E)) {
    const auto *Offset = findIn<OffsetOfExpr>(Difference->getRHS());
    Node New = make(Node::Container, expression(Difference->getLHS()));
    New.Number = Offset ? Offset->getNumComponents() : 1;
    return New;
  }
  const auto &Call = *cast<CallExpr>(E.getSubExpr()->IgnoreParens());
  return make(Node::New, withOperands(make(Node::Unknown),
                                      {Call.getArgs(), Call.getNumArgs()}));
}

Node BodyTranslator::atomicOperation(const AtomicExpr &E) {
  Node Object = at(E.getExprLoc(), make(Node::Pointee, expression(E.getPtr())));
  switch (E.getOp()) {
  case AtomicExpr::AO__c11_atomic_load:
  case AtomicExpr::AO__atomic_load_n:
    return Object;
  case AtomicExpr::AO__c11_atomic_init:
  case AtomicExpr::AO__c11_atomic_store:
  case AtomicExpr::AO__atomic_store_n:
    return make(Node::Assign, std::move(Object), expression(E.getVal1()));
  case AtomicExpr::AO__atomic_load:
    return make(Node::Modify, make(Node::Pointee, expression(E.getVal1())),
                std::move(Object));
  default:
    return make(Node::Modify, std::move(Object), make(Node::Unknown));
  }
}

/// The variable of \p Body whose address \p Operand is, or null.
static const VarDecl *temporaryAt(const Expr &Operand,
                                  const CompoundStmt &Body) {
  const auto *Name = findIn<DeclRefExpr>(&Operand);
  for (const Stmt *Next : Body.body())
    if (const auto *Declared = dyn_cast<DeclStmt>(Next);
        Name && Declared &&
        llvm::is_contained(Declared->decls(), Name->getDecl()))
      return dyn_cast<VarDecl>(Name->getDecl());
  return nullptr;
}

/// The generic atomic built-ins pass values by address, so macros such as
/// g_atomic_int_get() wrap them, with a temporary, in a statement expression.
Node BodyTranslator::statementExpression(const StmtExpr &E) {
  const CompoundStmt &Body = *E.getSubStmt();
  for (const Stmt *Next : Body.body()) {
    const auto *Atomic = dyn_cast<AtomicExpr>(Next);
    const bool Loads = Atomic && Atomic->getOp() == AtomicExpr::AO__atomic_load;
    const bool Stores =
        Atomic && Atomic->getOp() == AtomicExpr::AO__atomic_store;
    const VarDecl *Temporary =
        Loads || Stores ? temporaryAt(*Atomic->getVal1(), Body) : nullptr;
    if (!Temporary)
      continue;
    // The macro may also keep its argument in a variable.
    const VarDecl *Pointer = temporaryAt(*Atomic->getPtr(), Body);
    const Expr *Address =
        Pointer && Pointer->hasInit() ? Pointer->getInit() : Atomic->getPtr();
    Node Object = at(E.getExprLoc(), make(Node::Pointee, expression(Address)));
    const auto *Result = dyn_cast<Expr>(Body.body_back());
    const auto *Yielded =
        Result ? dyn_cast<DeclRefExpr>(Result->IgnoreParenCasts()) : nullptr;
    if (Loads && Yielded && Yielded->getDecl() == Temporary)
      return Object;
    if (Stores && Next == Body.body_back() && Temporary->hasInit())
      return make(Node::Assign, std::move(Object),
                  expression(Temporary->getInit()));
  }
  return statement(&Body);
}

bool BodyTranslator::isSyncOperation(const CallExpr &E) {
  return E.getBuiltinCallee() != 0 && E.getNumArgs() != 0 &&
         E.getDirectCallee()->getName().find("__sync_") == 0;
}

Node BodyTranslator::syncOperation(const CallExpr &E) {
  Node Object =
      at(E.getExprLoc(), make(Node::Pointee, expression(E.getArg(0))));
  // These built-ins have no load, so programs add or subtract zero instead.
  const StringRef Name = E.getDirectCallee()->getName();
  const auto *Operand =
      E.getNumArgs() == 2
          ? dyn_cast<IntegerLiteral>(E.getArg(1)->IgnoreParenCasts())
          : nullptr;
  if (Operand && Operand->getValue() == 0 &&
      (Name.contains("_add") || Name.contains("_sub") || Name.contains("_or")))
    return Object;
  return make(Node::Modify, std::move(Object), make(Node::Unknown));
}

} // namespace lifecycle

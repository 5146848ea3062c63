#include "extract/BodyTranslator.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace lifecycle {

/// Leaves out the library's default arguments, so that catalog entries count
/// arguments as the programmer wrote them.
static llvm::ArrayRef<const Expr *>
written(llvm::ArrayRef<const Expr *> Arguments, const Callee &Target) {
  while (Target.InLibrary && !Arguments.empty() &&
         Arguments.back()->isDefaultArgument())
    Arguments = Arguments.drop_back();
  return Arguments;
}

Node BodyTranslator::construction(const CXXConstructExpr &E) {
  const CXXConstructorDecl *Constructor = E.getConstructor();
  if (const InheritedConstructor From = Constructor->getInheritedConstructor())
    Constructor = From.getConstructor();
  if (Constructor->isCopyOrMoveConstructor())
    return withOperands(make(E.getArg(0)->isLValue() ? Node::Copy : Node::Move),
                        {E.getArg(0)});
  Node New = make(Node::Construct);
  if (!Constructor->isUserProvided() && !Table.isLibrary(*Constructor))
    return New;
  New.Target = Table.callee(*Constructor);
  const auto Arguments = written({E.getArgs(), E.getNumArgs()}, *New.Target);
  return withOperands(std::move(New), Arguments);
}

Node BodyTranslator::directCall(const FunctionDecl &Target, const Expr *Object,
                                llvm::ArrayRef<const Expr *> Arguments) {
  Node Receiver = expression(Object);
  const auto *Method = dyn_cast<CXXMethodDecl>(&Target);
  if (Method && Method->getParent()->isLambda())
    return isa<CXXConversionDecl>(Method)
               ? std::move(Receiver)
               : withOperands(make(Node::Invoke, std::move(Receiver)),
                              Arguments);
  if (isa<CXXDestructorDecl>(Target)) {
    Node New = make(Node::Delete, std::move(Receiver));
    New.ValueType = Table.type(*Method->getParent());
    return New;
  }
  const CXXRecordDecl *Actual =
      Object && Table.isLibrary(Target) && !Object->isTypeDependent()
          ? Object->getBestDynamicClassType()
          : nullptr;
  Node New = make(Node::Call, std::move(Receiver));
  New.Target = Table.callee(Target, Actual ? Table.type(*Actual) : nullptr);
  Arguments = written(Arguments, *New.Target);
  return withOperands(std::move(New), Arguments);
}

Node BodyTranslator::operatorCall(const CXXOperatorCallExpr &E) {
  const llvm::ArrayRef<const Expr *> Operands(E.getArgs(), E.getNumArgs());
  const FunctionDecl *Target = E.getDirectCallee();
  const OverloadedOperatorKind Operator = E.getOperator();
  // A user-defined assignment from another type is treated as an ordinary call.
  if (Operator == OO_Equal &&
      (!Target || Table.isLibrary(*Target) || isCopyOrMoveAssignment(*Target)))
    return assignment(Node::Assign, *Operands[0], Operands[1]);
  if (!Target || Table.isLibrary(*Target)) {
    if (E.isAssignmentOp())
      return assignment(Node::Modify, *Operands[0], Operands[1]);
    if (Operator == OO_PlusPlus || Operator == OO_MinusMinus)
      return step(*Operands[0], Operator == OO_PlusPlus);
    if (E.isComparisonOp())
      return comparison(BinaryOperator::getOverloadedOpcode(Operator),
                        withOperands(make(Node::Compute), Operands));
    if (Operator == OO_Exclaim)
      return withOperands(make(Node::Not), Operands);
    if ((Operator == OO_Star || Operator == OO_Arrow) && Operands.size() == 1)
      return withOperands(make(Node::Pointee), Operands);
    if (Operator == OO_Subscript)
      return withOperands(make(Node::Element), Operands);
  }
  if (!Target)
    return withOperands(make(Node::Unknown), Operands);
  return isa<CXXMethodDecl>(Target)
             ? directCall(*Target, Operands.front(), Operands.drop_front())
             : directCall(*Target, nullptr, Operands);
}

static const FunctionDecl *overloadTaking(const OverloadExpr &Set,
                                          size_t Count) {
  for (const NamedDecl *Candidate : Set.decls()) {
    const FunctionDecl *F = Candidate->getUnderlyingDecl()->getAsFunction();
    if (F && Count >= F->getMinRequiredArguments() &&
        (Count <= F->getNumParams() || F->isVariadic() ||
         (!F->param_empty() && F->parameters().back()->isParameterPack())))
      return F;
  }
  return nullptr;
}

/// A call in a template, whose target depends on the template's arguments.
Node BodyTranslator::dependentCall(const CallExpr &E) {
  const llvm::ArrayRef<const Expr *> Arguments(E.getArgs(), E.getNumArgs());
  const Expr *Name = E.getCallee()->IgnoreParenImpCasts();
  if (const auto *Set = dyn_cast<OverloadExpr>(Name)) {
    const FunctionDecl *Target = overloadTaking(*Set, Arguments.size());
    if (!Target)
      return withOperands(make(Node::Invoke, make(Node::Unknown)), Arguments);
    const auto *Member = dyn_cast<UnresolvedMemberExpr>(Set);
    const bool OnThis = Member && Member->isImplicitAccess();
    Node New = directCall(
        *Target, Member && !OnThis ? Member->getBase() : nullptr, Arguments);
    if (OnThis)
      New.Children.front() = make(Node::This);
    if (New.Target && Set->getNumTemplateArgs() > 0) {
      const TemplateArgument &First = Set->getTemplateArgs()->getArgument();
      Callee &Specific = Table.newCallee() = *New.Target;
      if (First.getKind() == TemplateArgument::Type)
        Specific.FirstTemplateArgument = Table.type(First.getAsType());
      New.Target = &Specific;
    }
    return New;
  }
  Node Member = expression(Name);
  // In a method, Base<T>::stop() is most likely a call on this object.
  if (const auto *Qualified = dyn_cast<DependentScopeDeclRefExpr>(Name);
      Qualified && Out.Owner != 0) {
    Member = make(Node::Field, make(Node::This));
    Member.Name = Table.save(Qualified->getDeclName().getAsString());
  } else if (!isa<CXXDependentScopeMemberExpr>(Name)) {
    return withOperands(make(Node::Invoke, std::move(Member)), Arguments);
  }
  Callee &Unresolved = Table.newCallee();
  Unresolved.Name = Member.Name;
  Unresolved.IsMethod = true;
  Node New = make(Node::Call, std::move(Member.Children.front()));
  New.Target = &Unresolved;
  return withOperands(std::move(New), Arguments);
}

Node BodyTranslator::call(const CallExpr &E) {
  if (const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&E))
    return operatorCall(*Operator);
  const llvm::ArrayRef<const Expr *> Arguments(E.getArgs(), E.getNumArgs());
  const Expr *Name = E.getCallee()->IgnoreParenImpCasts();
  if (const auto *Through = dyn_cast<BinaryOperator>(Name);
      Through && Through->isPtrMemOp())
    return withOperands(withOperands(make(Node::Invoke),
                                     {Through->getRHS(), Through->getLHS()}),
                        Arguments);
  const FunctionDecl *Target = E.getDirectCallee();
  if (!Target)
    return dependentCall(E);
  const auto *Member = dyn_cast<MemberExpr>(Name);
  Node New =
      directCall(*Target, Member ? Member->getBase() : nullptr, Arguments);
  if (Member && Member->hasQualifier() && New.Target && New.Target->IsVirtual) {
    Callee &Exact = Table.newCallee() = *New.Target;
    Exact.IsVirtual = false;
    New.Target = &Exact;
  }
  return New;
}

} // namespace lifecycle

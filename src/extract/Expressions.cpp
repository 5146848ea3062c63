#include "extract/BodyTranslator.h"
#include "clang/AST/IgnoreExpr.h"
#include "clang/Basic/Builtins.h"

using namespace clang;

namespace lifecycle {

static int64_t numberOf(const llvm::APSInt &Value) {
  return Value.extOrTrunc(/*width=*/64).getSExtValue();
}

/// Longer initialiser lists are data tables, which do not affect lifecycles.
constexpr unsigned LongestList = 64;

/// If \p E only wraps another expression, returns that one; otherwise null.
static const Expr *wrapped(const Expr &E) {
  if (const auto *Cast = dyn_cast<CastExpr>(&E))
    return Cast->getSubExpr();
  if (const auto *Literal = dyn_cast<CompoundLiteralExpr>(&E))
    return Literal->getInitializer();
  if (const auto *Call = dyn_cast<CallExpr>(&E);
      Call && Call->getBuiltinCallee() == Builtin::BI__builtin_expect)
    return Call->getArg(0);
  if (const auto *Default = dyn_cast<CXXDefaultArgExpr>(&E))
    return Default->getExpr();
  if (const auto *Default = dyn_cast<CXXDefaultInitExpr>(&E))
    return Default->getExpr();
  if (const auto *List = dyn_cast<CXXStdInitializerListExpr>(&E))
    return List->getSubExpr();
  if (const auto *Rewritten = dyn_cast<CXXRewrittenBinaryOperator>(&E))
    return Rewritten->getSemanticForm();
  if (const auto *Opaque = dyn_cast<OpaqueValueExpr>(&E))
    return Opaque->getSourceExpr();
  if (const auto *Await = dyn_cast<CoroutineSuspendExpr>(&E))
    return Await->getCommonExpr();
  if (const auto *Parameter = dyn_cast<SubstNonTypeTemplateParmExpr>(&E))
    return Parameter->getReplacement();
  if (const auto *Pack = dyn_cast<PackExpansionExpr>(&E))
    return Pack->getPattern();
  if (const auto *List = dyn_cast<ParenListExpr>(&E))
    return List->getNumExprs() == 1 ? List->getExpr(0) : nullptr;
  const Expr *Inner =
      IgnoreImplicitSingleStep(const_cast<Expr *>(&E))->IgnoreParens();
  return Inner == &E ? nullptr : Inner;
}

Node BodyTranslator::expression(const Expr *E) {
  if (!E)
    return make(Node::Unknown);
  if (isBroken(*E))
    return brokenStatement(*E);
  while (const Expr *Inner = isIdiom(*E) ? nullptr : wrapped(*E))
    E = Inner;
  Node New = untyped(*E);
  if (!New.ValueType)
    New.ValueType = Table.type(E->getType());
  const auto *Construction = dyn_cast<CXXConstructExpr>(E);
  return at(Construction ? Construction->getLocation() : E->getExprLoc(),
            std::move(New));
}

/// In a template the constructor is not resolved yet, so the AST has only its
/// arguments.
Node BodyTranslator::initialValue(const Expr *E, QualType Of) {
  const Type *Made = Table.type(Of);
  if (!Made || Made->Shape != Type::Object || (E && isBroken(*E)) ||
      !isa_and_nonnull<ParenListExpr, InitListExpr>(E) ||
      (isa<InitListExpr>(E) && !E->getType()->isVoidType()))
    return expression(E);
  Node New = make(Node::Construct);
  New.ValueType = Made;
  for (const Stmt *Argument : E->children())
    New.Children.push_back(statement(Argument));
  return at(E->getBeginLoc(), std::move(New));
}

Node BodyTranslator::withOperands(Node Parent,
                                  llvm::ArrayRef<const Expr *> Operands) {
  for (const Expr *Operand : Operands)
    Parent.Children.push_back(expression(Operand));
  return Parent;
}

Node BodyTranslator::untyped(const Expr &E) {
  if (const auto *Name = dyn_cast<DeclRefExpr>(&E))
    return reference(*Name->getDecl());
  if (const auto *Member = dyn_cast<MemberExpr>(&E)) {
    if (const auto *Data = dyn_cast<FieldDecl>(Member->getMemberDecl()))
      return field(expression(Member->getBase()), *Data);
    return reference(*Member->getMemberDecl());
  }
  if (const auto *Member = dyn_cast<CXXDependentScopeMemberExpr>(&E)) {
    Node New = make(Node::Field, Member->isImplicitAccess()
                                     ? make(Node::This)
                                     : expression(Member->getBase()));
    New.Name = Table.save(Member->getMember().getAsString());
    return New;
  }
  if (const auto *Cast = dyn_cast<CastExpr>(&E))
    return idiom(*Cast);
  if (const auto *Atomic = dyn_cast<AtomicExpr>(&E))
    return atomicOperation(*Atomic);
  if (const auto *Statements = dyn_cast<StmtExpr>(&E))
    return statementExpression(*Statements);
  if (isa<CXXThisExpr>(E))
    return make(Node::This);
  if (const auto *Call = dyn_cast<CallExpr>(&E))
    return isSyncOperation(*Call) ? syncOperation(*Call) : call(*Call);
  if (const auto *Construction = dyn_cast<CXXConstructExpr>(&E))
    return construction(*Construction);
  if (const auto *Unresolved = dyn_cast<CXXUnresolvedConstructExpr>(&E))
    return withOperands(make(Node::Construct),
                        {Unresolved->arg_begin(), Unresolved->arg_end()});
  if (const auto *Lambda = dyn_cast<LambdaExpr>(&E))
    return closure(*Lambda);
  if (const auto *Unary = dyn_cast<UnaryOperator>(&E))
    return unary(*Unary);
  if (const auto *Binary = dyn_cast<BinaryOperator>(&E))
    return binary(*Binary);
  if (const auto *List = dyn_cast<InitListExpr>(&E))
    return list(*List);
  if (const auto *Choice = dyn_cast<ConditionalOperator>(&E))
    return withOperands(
        make(Node::If),
        {Choice->getCond(), Choice->getTrueExpr(), Choice->getFalseExpr()});
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(&E))
    return withOperands(make(Node::Element),
                        {Subscript->getBase(), Subscript->getIdx()});
  if (const auto *New = dyn_cast<CXXNewExpr>(&E))
    return make(Node::New,
                initialValue(New->getInitializer(), New->getAllocatedType()));
  if (const auto *Delete = dyn_cast<CXXDeleteExpr>(&E)) {
    Node New = withOperands(make(Node::Delete), {Delete->getArgument()});
    if (Delete->isArrayForm())
      New.Children.front() =
          at(Delete->getBeginLoc(),
             make(Node::Element, Node(std::move(New.Children.front()))));
    if (!Delete->getArgument()->isTypeDependent())
      New.ValueType = Table.type(Delete->getDestroyedType());
    return New;
  }
  if (const auto *Throw = dyn_cast<CXXThrowExpr>(&E))
    return withOperands(make(Node::Throw), {Throw->getSubExpr()});
  if (const auto *Number = dyn_cast<IntegerLiteral>(&E))
    return constant(static_cast<int64_t>(Number->getValue().getLimitedValue()));
  if (const auto *Flag = dyn_cast<CXXBoolLiteralExpr>(&E))
    return constant(Flag->getValue());
  if (isa<CXXNullPtrLiteralExpr, GNUNullExpr, ImplicitValueInitExpr,
          CXXScalarValueInitExpr>(E))
    return constant(0);
  if (const auto *String = dyn_cast<clang::StringLiteral>(&E)) {
    Node New = constant(1);
    New.Name = Table.save(String->getBytes().take_front(LongestList));
    return New;
  }

  Node New = make(Node::Unknown);
  if (!isa<UnaryExprOrTypeTraitExpr, CXXNoexceptExpr, CXXTypeidExpr>(E))
    for (const Stmt *Child : E.children())
      New.Children.push_back(statement(Child));
  return New;
}

Node BodyTranslator::reference(const ValueDecl &D) {
  if (const auto Found = Locals.find(&D); Found != Locals.end()) {
    Node New = make(Node::Local);
    New.Number = Found->second;
    New.ValueType = Table.type(D.getType().getNonReferenceType());
    return New;
  }
  if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(&D))
    return constant(numberOf(Enumerator->getInitVal()));
  if (const auto *Target = dyn_cast<FunctionDecl>(&D)) {
    Node New = make(Node::Reference);
    New.Target = Table.callee(*Target);
    return New;
  }
  if (const auto *Binding = dyn_cast<BindingDecl>(&D)) {
    if (const VarDecl *Holder = Binding->getHoldingVar())
      return expression(Holder->getInit());
    return expression(Binding->getBinding());
  }
  const auto *Variable = dyn_cast<VarDecl>(&D);
  return Variable ? variable(*Variable) : make(Node::Unknown);
}

Node BodyTranslator::variable(const VarDecl &D) {
  const Expr *Value = D.getAnyInitializer();
  Expr::EvalResult Folded;
  if (Value && D.getType().isConstQualified() &&
      D.getType()->isIntegralOrEnumerationType() &&
      !Value->isValueDependent() &&
      Value->EvaluateAsInt(Folded, Table.context()))
    return constant(numberOf(Folded.Val.getInt()));
  if (!D.hasGlobalStorage() || Table.isLibrary(D))
    return make(Node::Unknown);
  Node New = make(Node::Global);
  New.Target = Table.global(D);
  return New;
}

Node BodyTranslator::field(Node Object, const FieldDecl &Member) {
  if (Member.isAnonymousStructOrUnion())
    return Object;
  Node New = make(Node::Field, std::move(Object));
  New.Name = Table.fieldName(Member);
  New.ValueType = Table.type(Member.getType());
  New.Number = static_cast<int64_t>(Table.type(*Member.getParent())->Class.Id);
  return New;
}

Node BodyTranslator::assignment(Node::Form Kind, const Expr &To,
                                const Expr *From) {
  Node Target = expression(&To);
  Node Value = expression(From);
  if (Target.Kind == Node::Local) {
    Variable &Local = Out.Locals[Target.Number];
    if (!Local.Declared || Local.Declared->Shape != Type::Reference) {
      Local.Reassigned = true;
      Local.Counts |= Kind == Node::Modify;
      Node New =
          make(Node::Rebind, Kind == Node::Assign
                                 ? std::move(Value)
                                 : make(Node::Unknown, std::move(Value)));
      New.Number = Target.Number;
      return New;
    }
  }
  return make(Kind, std::move(Target), std::move(Value));
}

Node BodyTranslator::step(const Expr &Counter, bool Increments) {
  Node New = assignment(Node::Modify, Counter, nullptr);
  if (New.Kind == Node::Modify)
    New.Number = Increments ? 1 : -1;
  return New;
}

Node BodyTranslator::unary(const UnaryOperator &E) {
  if (E.isIncrementDecrementOp())
    return step(*E.getSubExpr(), E.isIncrementOp());
  Node Operand = expression(E.getSubExpr());
  switch (E.getOpcode()) {
  case UO_AddrOf:
    Operand.ValueType = nullptr;
    return Operand;
  case UO_Plus:
  case UO_Extension:
    return Operand;
  case UO_Deref:
    return make(Node::Pointee, std::move(Operand));
  case UO_LNot:
    return make(Node::Not, std::move(Operand));
  default:
    if (E.getOpcode() == UO_Minus && Operand.Kind == Node::Constant)
      return constant(
          static_cast<int64_t>(-static_cast<uint64_t>(Operand.Number)));
    return make(Node::Compute, std::move(Operand));
  }
}

Node BodyTranslator::comparison(BinaryOperatorKind Operator, Node Operands) {
  static constexpr std::pair<BinaryOperatorKind, Comparison> Operators[] = {
      {BO_EQ, Comparison::Equal},   {BO_NE, Comparison::NotEqual},
      {BO_LT, Comparison::Less},    {BO_LE, Comparison::LessOrEqual},
      {BO_GT, Comparison::Greater}, {BO_GE, Comparison::GreaterOrEqual}};
  for (const auto &[Written, Meaning] : Operators) {
    if (Written == Operator) {
      Operands.Kind = Node::Compare;
      Operands.Number = static_cast<int64_t>(Meaning);
    }
  }
  return Operands;
}

Node BodyTranslator::binary(const BinaryOperator &E) {
  if (E.isAssignmentOp())
    return assignment(E.getOpcode() == BO_Assign ? Node::Assign : Node::Modify,
                      *E.getLHS(), E.getRHS());
  Node New = withOperands(make(Node::Compute), {E.getLHS(), E.getRHS()});
  Node &Left = New.Children[0];
  const Node &Right = New.Children[1];
  const bool Fixed = Right.Kind == Node::Constant;
  if (E.getOpcode() == BO_Or && Fixed && Left.Kind == Node::Constant)
    return constant(Left.Number | Right.Number);
  if (E.isEqualityOp() && Fixed &&
      E.getRHS()->IgnoreImpCasts()->getType()->isBooleanType()) {
    const bool Same = (E.getOpcode() == BO_EQ) == (Right.Number != 0);
    return Same ? std::move(Left) : make(Node::Not, std::move(Left));
  }
  if (E.isComparisonOp())
    return comparison(E.getOpcode(), std::move(New));
  if (E.isLogicalOp())
    New.Kind = E.getOpcode() == BO_LAnd ? Node::And : Node::Or;
  else if (E.isCommaOp())
    New.Kind = Node::Block;
  else if (E.isAdditiveOp() && E.getType()->isPointerType())
    New.Kind = Node::Element;
  return New;
}

Node BodyTranslator::list(const InitListExpr &E) {
  const RecordDecl *Record = E.getType()->getAsRecordDecl();
  const auto *Class = dyn_cast_or_null<CXXRecordDecl>(Record);
  const unsigned Bases =
      Class && Class->hasDefinition() ? Class->getNumBases() : 0;
  const llvm::ArrayRef<const Expr *> Items(
      E.getInits(), std::min(E.getNumInits(), LongestList));
  if (E.isSemanticForm() && Items.size() == 1 && Items.front() &&
      !E.getType()->isArrayType() && (!Record || E.isTransparent()))
    return expression(Items.front());
  if (!Record || !Record->getDefinition() || Items.size() < Bases)
    return withOperands(make(Items.empty() ? Node::Constant : Node::OneOf),
                        Items);
  Node New = make(Node::Aggregate);
  llvm::SmallVector<const FieldDecl *> Members(Record->fields());
  if (const FieldDecl *Chosen = E.getInitializedFieldInUnion())
    Members = {Chosen};
  for (const auto &[Member, Value] :
       llvm::zip(Members, Items.drop_front(Bases))) {
    New.Children.push_back(make(Node::Init, expression(Value)));
    New.Children.back().Name = Table.fieldName(*Member);
    New.Children.back().ValueType = Table.type(Member->getType());
  }
  return New;
}

} // namespace lifecycle

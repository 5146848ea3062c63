#include "extract/BodyTranslator.h"
#include "clang/AST/Attr.h"

using namespace clang;

namespace lifecycle {

Node BodyTranslator::constant(int64_t Number) {
  Node New = make(Node::Constant);
  New.Number = Number;
  return New;
}

Node BodyTranslator::at(SourceLocation Where, Node N) {
  const Location Found = Table.location(Where);
  N.Offset = Found.File == Out.At.File ? Found.Offset : Out.At.Offset;
  return N;
}

int64_t BodyTranslator::declare(const ValueDecl *Variable) {
  const auto Index = static_cast<int64_t>(Out.Locals.size());
  Out.Locals.push_back(
      {Variable->getIdentifier() ? Table.save(Variable->getName()) : "",
       Table.type(Variable->getType())});
  return Locals[Variable] = Index;
}

void BodyTranslator::translateFunction(const FunctionDecl &Definition) {
  for (const ParmVarDecl *Parameter : Definition.parameters())
    declare(Parameter);
  Scope = &Definition;
  Out.Parameters = Definition.getNumParams();
  Out.IsInC = !Table.context().getLangOpts().CPlusPlus;
  Out.Body = make(Node::Block);
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Definition))
    for (const CXXCtorInitializer *Init : Constructor->inits())
      Out.Body.Children.push_back(initializer(*Init));
  const Stmt *Body = Definition.getBody();
  // An initialiser that did not parse is missing from the list.
  if (Body)
    addDropped(Definition.getLocation(), Body->getBeginLoc(), Out.Body);
  if (const auto *Coroutine = dyn_cast_or_null<CoroutineBodyStmt>(Body)) {
    Out.IsCoroutine = true;
    Body = Coroutine->getBody();
  }
  Out.Body.Children.push_back(statement(Body));
}

/// A class template's default member initialisers are instantiated only when an
/// object is constructed, so fall back to the template's own.
static const Expr *defaultValueOf(const FieldDecl &Member) {
  if (Member.getInClassInitializer() || !Member.hasInClassInitializer())
    return Member.getInClassInitializer();
  const CXXRecordDecl *Pattern = cast<CXXRecordDecl>(Member.getParent())
                                     ->getTemplateInstantiationPattern();
  const FieldDecl *Written =
      Pattern ? Pattern->lookup(Member.getDeclName()).find_first<FieldDecl>()
              : nullptr;
  const Expr *Value = Written ? Written->getInClassInitializer() : nullptr;
  return Value && !Value->isInstantiationDependent() ? Value : nullptr;
}

void BodyTranslator::translateDefaultInitializer(const CXXRecordDecl &Record) {
  const auto Default = [&](Node::Form Kind, QualType T, SourceLocation Where) {
    Node New = at(Where, make(Kind));
    New.ValueType = Table.type(T);
    return New;
  };
  Scope = &Record;
  Out.Body = make(Node::Block);
  for (const CXXBaseSpecifier &Base : Record.bases())
    Out.Body.Children.push_back(
        Default(Node::Base, Base.getType(), Base.getBeginLoc()));
  for (const FieldDecl *Member : Record.fields()) {
    if (const Expr *Value = defaultValueOf(*Member))
      Out.Body.Children.push_back(
          initializeField(*Member, initialValue(Value, Member->getType())));
    else if (Member->getType()->isRecordType())
      Out.Body.Children.push_back(
          initializeField(*Member, Default(Node::Construct, Member->getType(),
                                           Member->getLocation())));
  }
}

void BodyTranslator::translateGlobal(const VarDecl &Definition) {
  Scope = Definition.getDeclContext();
  Node Target = make(Node::Global);
  Target.Target = Table.global(Definition);
  Target.ValueType = Target.Target->Result;
  const Expr *Value = Definition.getInit();
  Out.Body = at(Definition.getLocation(),
                make(Node::Init, std::move(Target),
                     Value ? expression(Value) : constant(0)));
}

Node BodyTranslator::initializeField(const FieldDecl &Member, Node Value) {
  return at(
      Member.getLocation(),
      make(Node::Init, field(make(Node::This), Member), std::move(Value)));
}

Node BodyTranslator::initializer(const CXXCtorInitializer &Init) {
  if (const FieldDecl *Member = Init.getAnyMember())
    return initializeField(*Member,
                           initialValue(Init.getInit(), Member->getType()));
  Node Value =
      initialValue(Init.getInit(), Init.getTypeSourceInfo()->getType());
  if (Value.Kind == Node::Construct)
    Value.Kind = Node::Base;
  return Value;
}

Node BodyTranslator::closure(const LambdaExpr &E) {
  Function &Lambda = Table.unit().Functions.emplace_back();
  Lambda.Kind = Function::Lambda;
  Lambda.At = Table.location(E.getBeginLoc());
  Lambda.Self = SymbolTable::derivedSymbol(Out.Self, ++Lambdas);
  Lambda.Self.DeclaredIn = Lambda.At.File;
  Lambda.Owner = Out.Owner;
  Lambda.IsWeak = Out.IsWeak;
  BodyTranslator Inner(Table, Lambda);

  Node New = make(Node::Closure, make(Node::Unknown));
  const auto Capture = [&](const ValueDecl &Variable, Node Value, bool Copied) {
    Inner.declare(&Variable);
    if (!Copied) {
      // Make it a reference, so that assignments reach the captured variable.
      Lambda.Locals.back().Declared =
          Table.type(Table.context().getLValueReferenceType(
              Variable.getType().getNonReferenceType()));
    } else if (Value.Kind != Node::Copy && Value.Kind != Node::Move) {
      const Type *Copy = Value.ValueType;
      Value = make(Node::Copy, std::move(Value));
      Value.ValueType = Copy;
    }
    New.Children.push_back(std::move(Value));
  };
  // In a template, a default capture has not been resolved to a list yet.
  const bool Unresolved = E.getCaptureDefault() != LCD_None &&
                          E.getLambdaClass()->isDependentContext();
  if (Unresolved)
    New.Children.front() = make(Node::This);
  for (const auto &[What, Value] : llvm::zip(E.captures(), E.capture_inits())) {
    if (What.capturesThis())
      New.Children.front() = make(Node::This);
    else if (What.capturesVariable())
      Capture(*What.getCapturedVar(), expression(Value),
              What.getCaptureKind() == LCK_ByCopy);
  }
  if (Unresolved) {
    std::vector<const ValueDecl *> Visible(Out.Locals.size());
    for (const auto &[Variable, Index] : Locals)
      Visible[Index] = Variable;
    for (const ValueDecl *Variable : Visible)
      if (Variable && !Inner.Locals.count(Variable))
        Capture(*Variable, reference(*Variable),
                E.getCaptureDefault() == LCD_ByCopy);
  }
  Lambda.Captures = Lambda.Locals.size();
  // A generic lambda is read from its template, which every front end has. Its
  // instantiations exist only if library bodies are parsed.
  Inner.translateFunction(*E.getCallOperator());

  Callee &Target = Table.newCallee();
  Target.Target = Lambda.Self;
  Target.Result = Table.type(E.getCallOperator()->getReturnType());
  New.Target = &Target;
  return New;
}

Node BodyTranslator::declaration(const VarDecl &Variable) {
  if (Variable.hasGlobalStorage())
    return variable(Variable);
  const int64_t Index = declare(&Variable);
  Node New =
      make(Node::Let, initialValue(Variable.getInit(), Variable.getType()));
  New.Number = Index;
  if (const auto *Cleanup = Variable.getAttr<CleanupAttr>())
    New.Target = Table.callee(*Cleanup->getFunctionDecl());
  return at(Variable.getLocation(), std::move(New));
}

Node BodyTranslator::block(const CompoundStmt &S) {
  Node New = make(Node::Block);
  SourceLocation Previous = S.getLBracLoc();
  for (const Stmt *Child : S.body()) {
    addDropped(Previous, Child->getBeginLoc(), New);
    New.Children.push_back(statement(Child));
    Previous = Child->getEndLoc();
  }
  addDropped(Previous, S.getRBracLoc(), New);
  return New;
}

Node BodyTranslator::ifStatement(const IfStmt &S) {
  Node New = make(Node::Block);
  if (S.getInit())
    New.Children.push_back(statement(S.getInit()));
  if (S.getConditionVariable())
    New.Children.push_back(statement(S.getConditionVariableDeclStmt()));
  Node Branch = at(S.getBeginLoc(), make(Node::If, expression(S.getCond())));
  Branch.Children.push_back(statement(S.getThen()));
  Branch.Children.push_back(statement(S.getElse()));
  if (New.Children.empty())
    return Branch;
  New.Children.push_back(std::move(Branch));
  return New;
}

Node BodyTranslator::caseTest(const SwitchStmt &S, const SwitchCase &Label,
                              const Node &Selector) {
  if (const auto *Case = dyn_cast<CaseStmt>(&Label)) {
    Node Operands = make(Node::Compute, Selector, expression(Case->getLHS()));
    return Case->caseStmtIsGNURange() ? std::move(Operands)
                                      : comparison(BO_EQ, std::move(Operands));
  }
  Node AnyCase = make(Node::Or, constant(0));
  for (const SwitchCase *Other = S.getSwitchCaseList(); Other;
       Other = Other->getNextSwitchCase())
    if (isa<CaseStmt>(Other))
      AnyCase.Children.push_back(caseTest(S, *Other, Selector));
  return make(Node::Not, std::move(AnyCase));
}

static bool fallsThrough(const Stmt *Last) {
  if (const auto *Label = dyn_cast_or_null<SwitchCase>(Last))
    return fallsThrough(Label->getSubStmt());
  if (const auto *Braces = dyn_cast_or_null<CompoundStmt>(Last))
    return Braces->body_empty() || fallsThrough(Braces->body_back());
  return Last && !isa<BreakStmt, ContinueStmt, ReturnStmt, GotoStmt>(Last);
}

/// Lowers each group of statements to an `if` on the case labels that reach it.
Node BodyTranslator::switchStatement(const SwitchStmt &S) {
  Node New = make(Node::Block, statement(S.getInit()));
  New.Children.push_back(statement(S.getConditionVariableDeclStmt()));
  Node Selection = make(Node::Let, expression(S.getCond()));
  Node Selector = make(Node::Local);
  Selector.Number = Selection.Number = static_cast<int64_t>(Out.Locals.size());
  Out.Locals.emplace_back();
  New.Children.push_back(std::move(Selection));

  const SwitchStmt *Outer = std::exchange(InSwitch, &S);
  Node Leading = make(Node::Or);
  const Stmt *Previous = nullptr;
  const auto CurrentRun = [&]() -> Node & {
    Node &Last = New.Children.back();
    return Last.Kind == Node::If ? Last.Children[1] : New;
  };
  for (const Stmt *Part : S.getBody()->children()) {
    if (Previous && Part)
      addDropped(Previous->getEndLoc(), Part->getBeginLoc(), CurrentRun());
    if (const auto *Label = dyn_cast_or_null<SwitchCase>(Part)) {
      if (!fallsThrough(Previous))
        Leading.Children.clear();
      for (; Label; Label = dyn_cast<SwitchCase>(Label->getSubStmt()))
        Leading.Children.push_back(caseTest(S, *Label, Selector));
      New.Children.push_back(
          at(Part->getBeginLoc(),
             make(Node::If, Leading, make(Node::Block), make(Node::Block))));
    }
    CurrentRun().Children.push_back(statement(Part));
    Previous = Part;
  }
  if (Previous)
    addDropped(Previous->getEndLoc(), S.getEndLoc(), CurrentRun());
  InSwitch = Outer;
  New.Children.push_back(make(Node::Label));
  New.Children.back().Number = labelNumber(&S);
  return New;
}

int64_t BodyTranslator::labelNumber(const void *Target) {
  return Labels.try_emplace(Target, Labels.size() + 1).first->second;
}

Node BodyTranslator::jump(const Stmt &S) {
  Node New = make(Node::Goto);
  if (const auto *Return = dyn_cast<ReturnStmt>(&S)) {
    New = make(Node::Return, expression(Return->getRetValue()));
  } else if (const auto *Return = dyn_cast<CoreturnStmt>(&S)) {
    New = make(Node::Return, expression(Return->getOperand()));
  } else if (const auto *Goto = dyn_cast<GotoStmt>(&S)) {
    New.Number = labelNumber(Goto->getLabel());
  } else if (isa<BreakStmt>(S)) {
    New.Kind = InSwitch ? Node::BreakCase : Node::Break;
    New.Number = InSwitch ? labelNumber(InSwitch) : 0;
  } else if (isa<ContinueStmt>(S)) {
    New.Kind = Node::Continue;
  }
  return at(S.getBeginLoc(), std::move(New));
}

Node BodyTranslator::loop(const Stmt &S, LoopForm Form, Node Condition,
                          const Stmt *Body, const Expr *Step) {
  const SwitchStmt *Outer = std::exchange(InSwitch, nullptr);
  Node Pass = make(Node::Block, statement(Body));
  InSwitch = Outer;
  if (Step)
    Pass.Children.insert(Pass.Children.begin(), expression(Step));
  const bool Never = Condition.Kind == Node::Constant && Condition.Number == 0;
  Node New = make(Node::Loop, std::move(Condition), std::move(Pass));
  if (Form == LoopForm::DoWhile && Never)
    Form = LoopForm::Once;
  New.Number = static_cast<int64_t>(Form);
  return at(S.getBeginLoc(), std::move(New));
}

Node BodyTranslator::rangeLoop(const RangeLoop &Parts) {
  Node New = make(Node::Block, statement(Parts.Init));
  const VarDecl &Variable = *Parts.Variable;
  Node Item = at(Parts.Range->getExprLoc(),
                 make(Node::Element, expression(Parts.Range)));
  Item.ValueType = Table.type(Variable.getType().getNonReferenceType());
  Node Let = at(Variable.getLocation(), make(Node::Let, std::move(Item)));
  Let.Number = declare(&Variable);
  New.Children.push_back(std::move(Let));
  New.Children.push_back(
      loop(*Parts.Whole, LoopForm::OverRange, make(Node::Unknown), Parts.Body));
  return New;
}

Node BodyTranslator::statement(const Stmt *S) {
  if (!S)
    return make(Node::Block);
  const auto Test = [&](const Stmt *Declaration, const Expr *Condition) {
    if (!Condition)
      return constant(1);
    if (!Declaration)
      return expression(Condition);
    Node Declared = statement(Declaration);
    return make(Node::Block, std::move(Declared), expression(Condition));
  };
  if (const auto *E = dyn_cast<Expr>(S))
    return expression(E);
  if (isBroken(*S))
    return brokenStatement(*S);
  if (const auto *Braces = dyn_cast<CompoundStmt>(S))
    return block(*Braces);
  if (const auto *Declarations = dyn_cast<DeclStmt>(S)) {
    // Not a Block: the variables outlive this statement.
    Node New = make(Node::Unknown);
    for (const Decl *D : Declarations->decls())
      if (const auto *Variable = dyn_cast<VarDecl>(D))
        New.Children.push_back(declaration(*Variable));
    return New.Children.size() == 1 ? Node(std::move(New.Children.front()))
                                    : std::move(New);
  }
  if (const auto *If = dyn_cast<IfStmt>(S))
    return ifStatement(*If);
  if (const auto *Switch = dyn_cast<SwitchStmt>(S))
    return switchStatement(*Switch);
  if (const auto *Case = dyn_cast<SwitchCase>(S))
    return statement(Case->getSubStmt());
  if (const std::optional<RangeLoop> Range = asRangeLoop(*S))
    return rangeLoop(*Range);
  if (const auto *While = dyn_cast<WhileStmt>(S))
    return loop(*S, LoopForm::While,
                Test(While->getConditionVariableDeclStmt(), While->getCond()),
                While->getBody());
  if (const auto *Do = dyn_cast<DoStmt>(S))
    return loop(*S, LoopForm::DoWhile, expression(Do->getCond()),
                Do->getBody());
  if (const auto *For = dyn_cast<ForStmt>(S)) {
    Node New = make(Node::Block, statement(For->getInit()));
    New.Children.push_back(
        loop(*S, LoopForm::While,
             Test(For->getConditionVariableDeclStmt(), For->getCond()),
             For->getBody(), For->getInc()));
    return New;
  }
  if (isa<ReturnStmt, CoreturnStmt, BreakStmt, ContinueStmt, GotoStmt,
          IndirectGotoStmt>(S))
    return jump(*S);
  if (const auto *Label = dyn_cast<LabelStmt>(S)) {
    Node New =
        at(S->getBeginLoc(), make(Node::Label, statement(Label->getSubStmt())));
    New.Number = labelNumber(Label->getDecl());
    return New;
  }
  Node New = make(isa<CXXTryStmt>(S) ? Node::Try : Node::Block);
  for (const Stmt *Child : S->children())
    New.Children.push_back(statement(Child));
  return New;
}

} // namespace lifecycle

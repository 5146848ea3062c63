// Models code that did not parse as an unknown call that takes all it names.

#include "extract/BodyTranslator.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace lifecycle {

/// Looks \p Name up in \p Scope and, if that is a class, in its bases.
static llvm::SmallVector<const NamedDecl *, 1>
lookUpWithBases(const DeclContext &Scope, const IdentifierInfo &Name) {
  llvm::SmallVector<const NamedDecl *, 1> Found;
  llvm::append_range(Found, Scope.lookup(&Name));
  const auto *Class = dyn_cast<CXXRecordDecl>(&Scope);
  if (!Found.empty() || !Class || !Class->hasDefinition())
    return Found;
  for (const CXXBaseSpecifier &Base : Class->bases())
    if (const CXXRecordDecl *Next = Base.getType()->getAsCXXRecordDecl();
        Next && Next != Class)
      llvm::append_range(Found, lookUpWithBases(*Next, Name));
  return Found;
}

static llvm::SmallVector<const NamedDecl *, 1>
lookUpOutward(const DeclContext *Scope, const IdentifierInfo &Name) {
  for (; Scope; Scope = Scope->getParent())
    if (Scope->isFileContext() || Scope->isRecord())
      if (auto Found = lookUpWithBases(*Scope->getPrimaryContext(), Name);
          !Found.empty())
        return Found;
  return {};
}

void BodyTranslator::addNamed(const IdentifierInfo &Name, Node &Call) {
  for (size_t I = Out.Locals.size(); I-- > 0;) {
    if (Out.Locals[I].Name == Name.getName()) {
      Call.Children.push_back(make(Node::Local));
      Call.Children.back().Number = static_cast<int64_t>(I);
      return;
    }
  }
  for (const NamedDecl *Found : lookUpOutward(Scope, Name)) {
    if (Found->isInvalidDecl() && !isa<FunctionDecl>(Found))
      continue;
    if (const auto *Member = dyn_cast<FieldDecl>(Found)) {
      Call.Children.push_back(field(make(Node::This), *Member));
    } else if (const FunctionDecl *Callable = Found->getAsFunction()) {
      if (!Table.isLibrary(*Callable))
        Call.Children.push_back(reference(*Callable));
    } else if (const auto *Variable = dyn_cast<VarDecl>(Found)) {
      Call.Children.push_back(variable(*Variable));
    }
  }
}

/// Builds a call to an unknown function, with everything that the tokens name
/// as arguments. After the call, the locals among them may have any value.
Node BodyTranslator::unparsed(llvm::ArrayRef<unsigned> Positions) {
  Node Call = make(Node::Invoke, make(Node::Unparsed));
  Callee &Unknown = Table.newCallee();
  Unknown.Name = UnparsedName;
  Call.Children.front().Target = &Unknown;
  const TokenIndex &Tokens = Table.Unparsed->tokens();
  // The operands of the call that each name has added.
  llvm::DenseMap<const IdentifierInfo *, std::pair<size_t, size_t>> Operands;
  for (const unsigned Position : Positions) {
    const LoggedToken &Next = Tokens[Position];
    if (Next.Kind == tok::kw_this)
      Call.Children.push_back(make(Node::This));
    if (!Next.Name || Table.Unparsed->isMemberName(Position))
      continue;
    if (const size_t Begin = Call.Children.size(); !Operands.count(Next.Name)) {
      addNamed(*Next.Name, Call);
      Operands[Next.Name] = {Begin, Call.Children.size()};
    }
    const auto [Begin, End] = Operands[Next.Name];
    Table.Unparsed->resolve(Position,
                            Begin == End ? nullptr : &Call.Children[Begin]);
  }
  if (Positions.empty())
    return Call;

  const SourceLocation Where = Tokens[Positions.front()].At;
  Node Whole = make(Node::Unknown);
  for (Node &Named : Call.Children) {
    Named = at(Where, std::move(Named));
    const Type *Of =
        Named.Kind == Node::Local ? Out.Locals[Named.Number].Declared : nullptr;
    if (Of && (Of->Shape == Type::Scalar || Of->Shape == Type::Flag)) {
      Out.Locals[Named.Number].Reassigned = true;
      Whole.Children.push_back(
          at(Where, make(Node::Rebind, make(Node::Unknown))));
      Whole.Children.back().Number = Named.Number;
    }
  }
  Whole.Children.insert(Whole.Children.begin(), at(Where, std::move(Call)));
  if (Tokens[Positions.front()].Kind == tok::kw_throw)
    Whole = make(Node::Throw, std::move(Whole));
  return at(Where, std::move(Whole));
}

/// The variables of a broken declaration may still be used further on.
Node BodyTranslator::brokenStatement(const Stmt &S) {
  Node Call = unparsed(Table.Unparsed->tokensIn(S.getSourceRange()));
  const auto *Declarations = dyn_cast<DeclStmt>(&S);
  if (!Declarations)
    return Call;
  Node Whole = make(Node::Unknown, std::move(Call));
  for (const Decl *D : Declarations->decls()) {
    const auto *Variable = dyn_cast<VarDecl>(D);
    if (!Variable || Variable->hasGlobalStorage())
      continue;
    Whole.Children.push_back(
        at(Variable->getLocation(), make(Node::Let, make(Node::Unknown))));
    Whole.Children.back().Number = declare(Variable);
  }
  return Whole;
}

void BodyTranslator::addDropped(SourceLocation After, SourceLocation Before,
                                Node &Block) {
  if (!Table.Unparsed)
    return;
  const std::vector<unsigned> Dropped =
      Table.Unparsed->tokensBetween(After, Before);
  if (!Dropped.empty())
    Block.Children.push_back(unparsed(Dropped));
}

} // namespace lifecycle

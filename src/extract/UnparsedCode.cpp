#include "extract/UnparsedCode.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include <set>

using namespace clang;

namespace lifecycle {

static bool isJumpKeyword(tok::TokenKind Kind) {
  return llvm::is_contained(
      llvm::ArrayRef<tok::TokenKind>{tok::kw_return, tok::kw_co_return,
                                     tok::kw_break, tok::kw_continue,
                                     tok::kw_goto},
      Kind);
}

static bool anyIn(const llvm::BitVector &Marks, TokenRange Range) {
  return !Range.empty() && Marks.find_first_in(Range.Begin, Range.End) >= 0;
}

UnparsedCode::UnparsedCode(const ParseLog &Log, SymbolTable &Table)
    : Table(Table), Tokens(Log.Tokens, Table.context()), Parsed(Tokens.size()),
      WithError(Tokens.size()), InLeaf(Tokens.size()),
      InFunction(Tokens.size()) {
  for (const SourceLocation Error : Log.Errors)
    if (const std::optional<unsigned> Position = Tokens.find(Error))
      WithError.set(*Position);
  for (const Decl *D : Table.context().getTranslationUnitDecl()->decls())
    readDeclaration(*D);
}

bool UnparsedCode::hasError(TokenRange Range) const {
  return anyIn(WithError, Range);
}

void UnparsedCode::accept(TokenRange Range) {
  if (!Range.empty())
    Parsed.set(Range.Begin, Range.End);
}

void UnparsedCode::acceptUnlessBroken(TokenRange Range) {
  if (!hasError(Range))
    accept(Range);
}

void UnparsedCode::readDeclaration(const Decl &D) {
  if (D.isImplicit())
    return;
  if (isa<NamespaceDecl, LinkageSpecDecl, ExportDecl>(D)) {
    accept(Tokens.rangeOf(D.getLocation()));
    for (const Decl *Member : cast<DeclContext>(D).decls())
      readDeclaration(*Member);
    return;
  }
  const TokenRange Whole = Tokens.rangeOf(D.getSourceRange());
  if (Whole.empty())
    return;
  if (const auto *Template = dyn_cast<TemplateDecl>(&D);
      Template && Template->getTemplatedDecl()) {
    accept(Tokens.rangeOf(Template->getTemplateParameters()->getSourceRange()));
    return readDeclaration(*Template->getTemplatedDecl());
  }
  if (const auto *Friend = dyn_cast<FriendDecl>(&D);
      Friend && Friend->getFriendDecl())
    return readDeclaration(*Friend->getFriendDecl());
  if (const auto *Callable = dyn_cast<FunctionDecl>(&D))
    return readFunction(*Callable);
  if (const auto *Record = dyn_cast<RecordDecl>(&D);
      Record && Record->getBraceRange().isValid())
    return readRecord(*Record);

  const auto *Variable = dyn_cast<VarDecl>(&D);
  const Expr *Value = Variable ? Variable->getInit() : nullptr;
  if (const auto *Member = dyn_cast<FieldDecl>(&D))
    Value = Member->getInClassInitializer();
  if (Value && (Value->containsErrors() || hasError(Whole)))
    BrokenLeaves.insert(Value->getBeginLoc());
  else if (!D.isInvalidDecl())
    acceptUnlessBroken(Whole);
}

void UnparsedCode::readRecord(const RecordDecl &Record) {
  const TokenRange Head =
      Tokens.rangeOf({Record.getBeginLoc(), Record.getBraceRange().getBegin()});
  if (hasError(Head))
    WithBrokenHead.push_back(&Record);
  accept(Head);
  for (const Decl *Member : Record.decls())
    readDeclaration(*Member);
}

/// A jump in a broken expression is inside a lambda, and is discarded with it.
bool UnparsedCode::isDroppedJump(unsigned Position) const {
  return isJumpKeyword(Tokens[Position].Kind) && !InLeaf.test(Position);
}

void UnparsedCode::readFunction(const FunctionDecl &D) {
  TokenRange Whole = Tokens.rangeOf(D.getSourceRange());
  if (D.hasSkippedBody())
    Whole.End = Tokens.afterBraces(Whole.End);
  if (Whole.empty())
    return;
  InFunction.set(Whole.Begin, Whole.End);
  if (Table.isLibrary(D))
    return accept(Whole);
  const Stmt *Body = D.doesThisDeclarationHaveABody() ? D.getBody() : nullptr;
  // The names of parameters say nothing about what a function does.
  if (!Body)
    return accept(Whole);
  if (D.isInvalidDecl())
    return;

  TokenRange Head{Whole.Begin, Tokens.rangeOf(Body->getSourceRange()).Begin};
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&D)) {
    Head.End = Tokens
                   .rangeOf(D.getFunctionTypeLoc()
                                ? D.getFunctionTypeLoc().getRParenLoc()
                                : D.getLocation())
                   .End;
    for (const CXXCtorInitializer *Init : Constructor->inits()) {
      if (!Init->isWritten())
        continue;
      readLeaf(*Init->getInit());
      if (!isBroken(*Init->getInit()))
        accept({Tokens.rangeOf(Init->getSourceRange()).Begin,
                Tokens.rangeOf(Init->getLParenLoc()).End});
    }
  }
  accept(Head);
  readStatement(Body);
  if (llvm::any_of(tokensIn(Whole), [&](unsigned Position) {
        return isDroppedJump(Position);
      })) {
    HidingJumps.insert(D.getEndLoc());
    Parsed.reset(Whole.Begin, Whole.End);
  }
}

void UnparsedCode::readStatement(const Stmt *S) {
  if (!S)
    return;
  if (isa<Expr, DeclStmt, AsmStmt>(S))
    return readLeaf(*S);
  if (const auto *Coroutine = dyn_cast<CoroutineBodyStmt>(S))
    return readStatement(Coroutine->getBody());
  accept(Tokens.rangeOf(S->getBeginLoc()));
  if (const auto *Return = dyn_cast<CoreturnStmt>(S))
    return readStatement(Return->getOperand());
  if (const auto *Loop = dyn_cast<CXXForRangeStmt>(S)) {
    // Its other children are compiler-generated, and cover the same tokens.
    readStatement(Loop->getInit());
    readStatement(Loop->getRangeInit());
    if (!Loop->getLoopVariable()->isInvalidDecl())
      accept({Tokens.rangeOf(Loop->getLoopVariable()->getBeginLoc()).Begin,
              Tokens.rangeOf(Loop->getColonLoc()).End});
    return readStatement(Loop->getBody());
  }
  if (const auto *Handler = dyn_cast<CXXCatchStmt>(S))
    accept(Tokens.rangeOf(
        {S->getBeginLoc(), Handler->getHandlerBlock()->getBeginLoc()}));
  else if (const auto *Marked = dyn_cast<AttributedStmt>(S))
    accept({Tokens.rangeOf(S->getBeginLoc()).Begin,
            Tokens.rangeOf(Marked->getSubStmt()->getBeginLoc()).Begin});
  else if (isa<GotoStmt>(S))
    accept(Tokens.rangeOf(S->getSourceRange()));
  for (const Stmt *Child : S->children())
    readStatement(Child);
}

/// The bodies of the lambdas and statement expressions in \p S, outermost only.
static void findNestedBodies(const Stmt *S,
                             llvm::SmallVectorImpl<const Stmt *> &Bodies) {
  if (const auto *Lambda = dyn_cast_or_null<LambdaExpr>(S))
    Bodies.push_back(Lambda->getBody());
  else if (const auto *Statements = dyn_cast_or_null<StmtExpr>(S))
    Bodies.push_back(Statements->getSubStmt());
  else if (S)
    for (const Stmt *Child : S->children())
      findNestedBodies(Child, Bodies);
}

static bool isMarkedInvalid(const Stmt &S) {
  if (const auto *E = dyn_cast<Expr>(&S))
    return E->containsErrors();
  const auto *Declarations = dyn_cast<DeclStmt>(&S);
  return Declarations && llvm::any_of(Declarations->decls(), [](const Decl *D) {
           const auto *Variable = dyn_cast<VarDecl>(D);
           return D->isInvalidDecl() || (Variable && Variable->getInit() &&
                                         Variable->getInit()->containsErrors());
         });
}

/// An error in a lambda's body discards only that statement of the lambda, not
/// the statement that contains the lambda.
void UnparsedCode::readLeaf(const Stmt &S) {
  const TokenRange Whole = Tokens.rangeOf(S.getSourceRange());
  if (Whole.empty())
    return;
  llvm::SmallVector<const Stmt *> Bodies;
  findNestedBodies(&S, Bodies);
  llvm::BitVector Own(Whole.End - Whole.Begin, true);
  llvm::erase_if(Bodies, [&](const Stmt *Body) {
    const TokenRange Inner = Tokens.rangeOf(Body->getSourceRange());
    if (Inner.empty() || Inner.Begin < Whole.Begin || Inner.End > Whole.End)
      return true;
    Own.reset(Inner.Begin - Whole.Begin, Inner.End - Whole.Begin);
    return false;
  });
  bool HasOwnError = false;
  for (const unsigned I : Own.set_bits())
    HasOwnError |= WithError.test(Whole.Begin + I);
  if (HasOwnError || isMarkedInvalid(S)) {
    BrokenLeaves.insert(S.getBeginLoc());
    InLeaf.set(Whole.Begin, Whole.End);
    return;
  }
  for (const unsigned I : Own.set_bits())
    Parsed.set(Whole.Begin + I);
  for (const Stmt *Body : Bodies)
    readStatement(Body);
}

bool UnparsedCode::isBroken(const Stmt &S) const {
  return isa<Expr, DeclStmt>(S) &&
         (BrokenLeaves.contains(S.getBeginLoc()) || isMarkedInvalid(S));
}

std::vector<unsigned> UnparsedCode::tokensIn(TokenRange Range) const {
  std::vector<unsigned> Found;
  for (unsigned I = Range.Begin; I < Range.End; ++I)
    if (!Parsed.test(I) &&
        (Tokens[I].Name || Tokens[I].Kind == tok::kw_this ||
         Tokens[I].Kind == tok::kw_throw || isJumpKeyword(Tokens[I].Kind)))
      Found.push_back(I);
  return Found;
}

std::vector<unsigned> UnparsedCode::tokensIn(SourceRange Written) const {
  return tokensIn(Tokens.rangeOf(Written));
}

std::vector<unsigned> UnparsedCode::tokensBetween(SourceLocation After,
                                                  SourceLocation Before) const {
  const std::optional<unsigned> First = Tokens.find(After);
  const std::optional<unsigned> Last = Tokens.find(Before);
  return tokensIn(First && Last ? TokenRange{*First + 1, *Last} : TokenRange());
}

bool UnparsedCode::isIntact(SourceRange Written) const {
  const TokenRange Whole = Tokens.rangeOf(Written);
  return !hasError(Whole) && tokensIn(Whole).empty();
}

bool UnparsedCode::isMemberName(unsigned Position) const {
  return Position != 0 && (Tokens[Position - 1].Kind == tok::period ||
                           Tokens[Position - 1].Kind == tok::arrow);
}

void UnparsedCode::resolve(unsigned Position, const Node *Named) {
  // A qualified name is not looked up in the scope of its function.
  if (Position != 0 && Tokens[Position - 1].Kind == tok::coloncolon)
    return;
  std::optional<Mention> &Meaning = Resolved[Position];
  if (Named && Named->Kind == Node::Field)
    Meaning = {Mention::Member, {}, static_cast<uint64_t>(Named->Number), {}};
  else if (!Named || Named->Kind != Node::Local)
    Meaning = {Mention::Global, {}, 0, {}};
}

void UnparsedCode::addMentions() const {
  std::vector<Mention> &Mentions = Table.unit().Mentions;
  std::set<std::tuple<const void *, const void *, Mention::Form, uint64_t>>
      Added;
  for (const unsigned Position : tokensIn(TokenRange{0, Tokens.size()})) {
    std::optional<Mention> New = Mention();
    if (isMemberName(Position))
      New->Kind = Mention::Member;
    else if (const auto Known = Resolved.find(Position);
             Known != Resolved.end())
      New = Known->second;
    const IdentifierInfo *Name = Tokens[Position].Name;
    const Location At = Table.location(Tokens[Position].At);
    if (New && Name && At &&
        Added.emplace(Name, At.File.data(), New->Kind, New->Class).second)
      Mentions.push_back(
          {New->Kind, Table.save(Name->getName()), New->Class, At});
  }
  // The missing base may call any method, at any time.
  for (const RecordDecl *Record : WithBrokenHead)
    if (!Table.isLibrary(*Record))
      for (const FieldDecl *Member : Record->fields())
        Mentions.push_back({Mention::Member, Table.fieldName(*Member),
                            Table.type(*Record)->Class.Id,
                            Table.location(Record->getLocation())});
}

std::vector<SourceLocation> UnparsedCode::droppedFunctions() const {
  std::vector<SourceLocation> Found;
  for (unsigned I = 1; I < Tokens.size(); ++I) {
    const bool EndsHead = Tokens[I - 1].Kind == tok::r_paren ||
                          Tokens[I - 1].Kind == tok::kw_const;
    if (Tokens[I].Kind == tok::l_brace && EndsHead && !Parsed.test(I) &&
        !InFunction.test(I)) {
      Found.push_back(Tokens[I].At);
      I = Tokens.afterBraces(I) - 1;
    }
  }
  return Found;
}

} // namespace lifecycle

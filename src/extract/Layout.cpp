#include "extract/Layout.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace lifecycle {

/// \p Range as it is written, with the semicolon that follows it.
static Span spanOf(SourceRange Range, SymbolTable &Table) {
  const SourceManager &Sources = Table.context().getSourceManager();
  const LangOptions &Language = Table.context().getLangOpts();
  const CharSourceRange Written = Sources.getExpansionRange(Range);
  SourceLocation End = Lexer::findLocationAfterToken(
      Written.getEnd(), tok::semi, Sources, Language, false);
  if (End.isInvalid())
    End = Lexer::getLocForEndOfToken(Written.getEnd(), 0, Sources, Language);
  return {Table.location(Written.getBegin()).Offset,
          Table.location(End).Offset};
}

/// Returns an empty span if an annotation lies between \p D and its semicolon.
static Span spanOfMember(const DeclaratorDecl &D, SymbolTable &Table) {
  const SourceManager &Sources = Table.context().getSourceManager();
  const auto *Method = dyn_cast<FunctionDecl>(&D);
  const bool EndsInBody = Method && Method->doesThisDeclarationHaveABody() &&
                          !Method->isDefaulted();
  const auto Next =
      Lexer::findNextToken(Sources.getExpansionRange(D.getEndLoc()).getEnd(),
                           Sources, Table.context().getLangOpts());
  return EndsInBody || (Next && Next->is(tok::semi))
             ? spanOf(D.getSourceRange(), Table)
             : Span();
}

static Statement::Form formOf(const Stmt &S) {
  if (isa<Expr>(S))
    return Statement::Expression;
  if (isa<DeclStmt>(S))
    return Statement::Declaration;
  return isa<ReturnStmt, CoreturnStmt>(S) ? Statement::Jump
                                          : Statement::Control;
}

/// Returns whether \p S may leave the function.
static bool addStatements(const Stmt &S, bool Outermost, SymbolTable &Table,
                          std::vector<Statement> &To) {
  if (isa<Expr>(S))
    return false;
  bool MayLeave = isa<ReturnStmt, CoreturnStmt, GotoStmt>(S);
  const bool IsBlock = isa<CompoundStmt>(S) && S.getBeginLoc().isFileID();
  for (const Stmt *Child : S.children()) {
    if (!Child)
      continue;
    const size_t Index = To.size();
    if (IsBlock)
      To.push_back({formOf(*Child), Outermost, false,
                    spanOf(Child->getSourceRange(), Table)});
    const bool Leaves = addStatements(*Child, false, Table, To);
    if (IsBlock)
      To[Index].MayLeave = Leaves;
    MayLeave |= Leaves;
  }
  return MayLeave;
}

Outline outlineOf(const FunctionDecl &Definition, SymbolTable &Table) {
  Outline Made;
  const auto *Body = dyn_cast_or_null<CompoundStmt>(Definition.getBody());
  if (!Body || !Body->getLBracLoc().isFileID() ||
      !Body->getRBracLoc().isFileID() || Definition.isDefaulted() ||
      Definition.isTemplated() || Definition.isTemplateInstantiation())
    return Made;
  Made.Body = {Table.location(Body->getLBracLoc()).Offset,
               Table.location(Body->getRBracLoc()).Offset + 1};
  addStatements(*Body, /*Outermost=*/true, Table, Made.Statements);
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Definition))
    for (const CXXCtorInitializer *Init : Constructor->inits())
      if (Init->isWritten() && Init->getMember())
        Made.Initialized.push_back(Table.fieldName(*Init->getMember()));
  return Made;
}

static bool isPinned(const CXXRecordDecl &Record) {
  if (Record.needsImplicitCopyConstructor() &&
      (Record.needsOverloadResolutionForCopyConstructor() ||
       !Record.defaultedCopyConstructorIsDeleted()))
    return false;
  if (Record.hasSimpleMoveConstructor())
    return false;
  return llvm::none_of(Record.ctors(), [](const CXXConstructorDecl *D) {
    return D->isCopyOrMoveConstructor() && !D->isDeleted() &&
           D->getAccess() != AS_private;
  });
}

static const CXXMethodDecl *beforeDestructor(const CXXRecordDecl &Record) {
  const CXXMethodDecl *Found = nullptr;
  for (const CXXMethodDecl *D : Record.methods())
    if (!D->isImplicit() && D->getAccess() == AS_public &&
        D->getLocation().isFileID() && (!Found || isa<CXXConstructorDecl>(D)))
      Found = D;
  return Record.hasUserDeclaredDestructor() ? nullptr : Found;
}

void addLayout(const CXXRecordDecl &Record, SymbolTable &Table, Class &Into) {
  if (Record.isTemplated() || Record.getTemplateInstantiationPattern() ||
      !Record.getLocation().isFileID())
    return;
  Into.Pinned = isPinned(Record);
  if (const CXXMethodDecl *Method = beforeDestructor(Record))
    Into.BeforeDestructor = spanOfMember(*Method, Table);
  for (const auto &[Member, Described] :
       llvm::zip(Record.fields(), Into.Fields)) {
    Described.HasInitializer = Member->hasInClassInitializer();
    if (Member->getLocation().isFileID() && !Member->hasAttrs())
      Described.Text = spanOfMember(*Member, Table);
    const auto *Next =
        dyn_cast_or_null<FieldDecl>(Member->getNextDeclInContext());
    // In "int a, b;" neither member has a source range of its own.
    if (Next && Next->getBeginLoc() != Member->getBeginLoc())
      Into.Fields[Next->getFieldIndex()].Adjoins = true;
    else if (Next)
      Described.Text = {};
  }
}

} // namespace lifecycle

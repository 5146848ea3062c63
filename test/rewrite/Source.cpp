#include "rewrite/Source.h"

#include "clang/AST/DeclTemplate.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace lifecycle::test {

std::vector<const Stmt *> descendants(const Stmt *Root) {
  std::vector<const Stmt *> Found{Root};
  for (size_t Next = 0; Next < Found.size(); ++Next)
    for (const Stmt *Child : Found[Next]->children())
      if (Child)
        Found.push_back(Child);
  return Found;
}

StringRef plainName(const NamedDecl *Named) {
  return Named && Named->getIdentifier() ? Named->getName() : "";
}

StringRef typeName(QualType Type) {
  if (const auto *Alias = Type->getAs<TypedefType>())
    return Alias->getDecl()->getName();
  return plainName(Type->getAsTagDecl());
}

Source::Source(std::unique_ptr<ASTUnit> Parsed) : Unit(std::move(Parsed)) {
  for (const Decl *Declared :
       context().getTranslationUnitDecl()->noload_decls())
    add(Declared);

  const SourceManager &Files = Unit->getSourceManager();
  Lexer Tokens(Files.getLocForStartOfFile(Files.getMainFileID()),
               context().getLangOpts(), text().begin(), text().begin(),
               text().end());
  Token Next;
  do {
    Tokens.LexFromRawLexer(Next);
    const unsigned Offset = Files.getFileOffset(Next.getLocation());
    const StringRef LineSoFar = text().take_front(Offset).rsplit('\n').second;
    if (Next.is(tok::raw_identifier) && LineSoFar.take_front(8) != "#include")
      TokensByName[Next.getRawIdentifier()].push_back(Offset);
  } while (Next.isNot(tok::eof));
}

StringRef Source::text() const {
  const SourceManager &Files = Unit->getSourceManager();
  return Files.getBufferData(Files.getMainFileID());
}

bool Source::owns(const Decl *Declared) const {
  const SourceManager &Files = Unit->getSourceManager();
  return Files.isWrittenInMainFile(
      Files.getExpansionLoc(Declared->getLocation()));
}

void Source::add(const Decl *Declared) {
  const auto *Class = dyn_cast<CXXRecordDecl>(Declared);
  if (Declared->isImplicit() || !owns(Declared) || (Class && Class->isLambda()))
    return;
  if (const auto *Template = dyn_cast<TemplateDecl>(Declared)) {
    if (Template->getTemplatedDecl())
      add(Template->getTemplatedDecl());
    return;
  }
  Declarations.push_back(Declared);
  if (const auto *Named = dyn_cast<NamedDecl>(Declared))
    addMention(Named->getLocation(), Named, nullptr);
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Declared))
    for (const CXXCtorInitializer *Initializer : Constructor->inits())
      if (Initializer->isWritten()) {
        addMention(Initializer->getMemberLocation(), Initializer->getMember(),
                   nullptr);
        add(Initializer->getInit(), nullptr);
      }

  if (const auto *Function = dyn_cast<FunctionDecl>(Declared)) {
    for (const ParmVarDecl *Parameter : Function->parameters())
      add(Parameter);
    if (Function->doesThisDeclarationHaveABody() && !Function->isDefaulted())
      add(Function->getBody(), nullptr);
  } else if (const auto *Variable = dyn_cast<VarDecl>(Declared)) {
    add(Variable->getInit(), nullptr);
  } else if (const auto *Field = dyn_cast<FieldDecl>(Declared)) {
    add(Field->getInClassInitializer(), nullptr);
  } else if (const auto *Scope = dyn_cast<DeclContext>(Declared)) {
    for (const Decl *Inner : Scope->decls())
      add(Inner);
  }
}

void Source::add(const Stmt *Statement, const Stmt *Parent) {
  if (!Statement || !Parents.try_emplace(Statement, Parent).second)
    return;
  Statements.push_back(Statement);
  if (const auto *Reference = dyn_cast<DeclRefExpr>(Statement))
    addMention(Reference->getLocation(), Reference->getDecl(), Reference);
  if (const auto *Member = dyn_cast<MemberExpr>(Statement))
    addMention(Member->getMemberLoc(), Member->getMemberDecl(), Member);
  for (const Stmt *Child : Statement->children())
    add(Child, Statement);
  if (const auto *Locals = dyn_cast<DeclStmt>(Statement))
    for (const Decl *Local : Locals->decls())
      add(Local);
}

void Source::addMention(SourceLocation Where, const NamedDecl *Named,
                        const Expr *Use) {
  // Implicit calls, such as those of a range-based for, have another's token.
  if (const std::optional<Span> Token = span(Where);
      Token && text(*Token) == plainName(Named))
    MentionAt.insert({Token->Begin, {*Token, Named, Use}});
}

const Stmt *Source::writtenParent(const Stmt *Child) const {
  const Stmt *Parent = parent(Child);
  while (isa_and_nonnull<ImplicitCastExpr, ParenExpr, FullExpr>(Parent))
    Parent = parent(Parent);
  return Parent;
}

std::optional<Span> Source::span(SourceRange Range) const {
  const SourceManager &Files = Unit->getSourceManager();
  if (Range.isInvalid())
    return std::nullopt;
  const CharSourceRange Bytes = Lexer::makeFileCharRange(
      CharSourceRange::getTokenRange(Range), Files, context().getLangOpts());
  if (Bytes.isInvalid() || !Files.isWrittenInMainFile(Bytes.getBegin()))
    return std::nullopt;
  return Span{Files.getFileOffset(Bytes.getBegin()),
              Files.getFileOffset(Bytes.getEnd())};
}

std::optional<Span> Source::spanToSemicolon(SourceRange Range) const {
  std::optional<Span> Whole = span(Range);
  if (!Whole || text(*Whole).back() == ';')
    return Whole;
  const size_t Next = text().find_first_not_of(" \n", Whole->End);
  if (text().substr(Next, 1) == ";")
    Whole->End = Next + 1;
  return Whole;
}

unsigned Source::startOfOutermost(const Decl *Declared) const {
  while (!Declared->getLexicalDeclContext()->isTranslationUnit())
    Declared = cast<Decl>(Declared->getLexicalDeclContext());
  const SourceManager &Files = Unit->getSourceManager();
  const unsigned Begin =
      Files.getFileOffset(Files.getExpansionLoc(Declared->getBeginLoc()));
  // A `typedef` or an attribute may come before it.
  return text().take_front(Begin).rfind('\n') + 1;
}

bool Source::sharesItsType(const DeclaratorDecl *Declared) const {
  return llvm::any_of(all<DeclaratorDecl>(), [&](const DeclaratorDecl *Other) {
    return Other != Declared && Other->getBeginLoc() == Declared->getBeginLoc();
  });
}

std::optional<std::vector<Source::Mention>>
Source::mentions(const NamedDecl *Named) const {
  const auto Tokens = TokensByName.find(plainName(Named));
  if (Tokens == TokensByName.end())
    return std::nullopt;
  std::vector<Mention> Found;
  for (const unsigned Offset : Tokens->second) {
    const auto Known = MentionAt.find(Offset);
    if (Known == MentionAt.end())
      return std::nullopt;
    if (Known->second.Named->getCanonicalDecl() == Named->getCanonicalDecl())
      Found.push_back(Known->second);
  }
  return Found;
}

} // namespace lifecycle::test

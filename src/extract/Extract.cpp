#include "extract/Extract.h"
#include "extract/BodyTranslator.h"
#include "extract/FunctionCounts.h"
#include "extract/Layout.h"
#include "extract/OwnCode.h"
#include "extract/StaticCopies.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include <optional>

using namespace clang;

namespace lifecycle {
namespace {

/// Starts from the project's classes and the main file's functions and globals,
/// and goes on to whatever these refer to.
class Extractor {
public:
  explicit Extractor(SymbolTable &Table) : Table(Table) {}

  void run(ArrayRef<Decl *> Roots) {
    for (const Decl *Root : Roots)
      findRoots(*Root);
    while (const Decl *Next = Table.nextRequired()) {
      if (const auto *Record = dyn_cast<RecordDecl>(Next))
        extractClass(*Record);
      else if (const auto *Callable = dyn_cast<FunctionDecl>(Next))
        extractFunction(*Callable);
      else
        extractGlobal(cast<VarDecl>(*Next));
    }
  }

private:
  void findRoots(const Decl &D);
  void extractClass(const RecordDecl &Declaration);
  void extractBehaviour(const CXXRecordDecl &Record, Class &Into);
  void extractMethod(const CXXMethodDecl &D, Access Visibility, Class &Into);
  void extractFunction(const FunctionDecl &Declaration);
  void extractGlobal(const VarDecl &Declaration);
  Function &newFunction(Symbol Self, const NamedDecl &Definition);

  SymbolTable &Table;
};

} // namespace

static bool isPlain(const RecordDecl &Record) {
  const auto *Class = dyn_cast<CXXRecordDecl>(&Record);
  const auto IsWritten = [](const CXXMethodDecl *D) {
    return !D->isImplicit();
  };
  return !Class || (Class->hasDefinition() && Class->getNumBases() == 0 &&
                    !Class->isTemplated() && !Class->isLambda() &&
                    llvm::none_of(Class->methods(), IsWritten));
}

static bool takesStructFirst(const FunctionDecl &D) {
  if (D.param_empty() || isa<CXXMethodDecl>(D))
    return false;
  const QualType Pointee = D.getParamDecl(0)->getType()->getPointeeType();
  const RecordDecl *Record =
      Pointee.isNull() ? nullptr : Pointee->getAsRecordDecl();
  return Record && Record->getDefinition() && isPlain(*Record);
}

void Extractor::findRoots(const Decl &D) {
  if (!isa<TranslationUnitDecl>(D) && Table.isLibrary(D))
    return;
  if (const auto *Template = dyn_cast<ClassTemplateDecl>(&D))
    return findRoots(*Template->getTemplatedDecl());
  if (const auto *Record = dyn_cast<RecordDecl>(&D)) {
    if (!Record->isThisDeclarationADefinition())
      return;
    Table.type(*Record);
  } else if (const auto *Callable = dyn_cast<FunctionDecl>(&D)) {
    // Other units may call it. If it is inline, they have their own copy.
    if (Callable->isThisDeclarationADefinition() && !Callable->isInlined())
      Table.require(D);
    // A function that takes a struct may end the struct's resources, so record
    // it even without a body.
    else if (takesStructFirst(*Callable))
      Table.callee(*Callable);
    return;
  } else if (const auto *Variable = dyn_cast<VarDecl>(&D)) {
    if (Variable->isThisDeclarationADefinition() && !Variable->isConstexpr())
      Table.require(D);
  }
  if (isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl, ExportDecl,
          CXXRecordDecl>(D))
    for (const Decl *Member : cast<DeclContext>(D).decls())
      if (!Member->isImplicit())
        findRoots(*Member);
}

static Access accessOf(const Decl &D) {
  if (D.getAccess() == AS_private)
    return Access::Private;
  return D.getAccess() == AS_protected ? Access::Protected : Access::Public;
}

void Extractor::extractClass(const RecordDecl &Declaration) {
  const RecordDecl *Record = Declaration.getDefinition();
  // One member of an unknown type makes a whole class invalid.
  if (!Record || (Record->isInvalidDecl() && !Table.Unparsed))
    return;
  Class &New = Table.unit().Classes.emplace_back();
  New.Self = Table.type(*Record);
  New.At = Table.location(Record->getLocation());
  New.IsPlain = isPlain(*Record);
  for (const FieldDecl *Member : Record->fields())
    New.Fields.push_back(
        {Table.fieldName(*Member),
         Member->isInvalidDecl() ? nullptr : Table.type(Member->getType()),
         Table.location(Member->getLocation()),
         accessOf(*Member),
         false,
         {},
         false});
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Record))
    extractBehaviour(*Class, New);
}

/// Extracts the bases, layout, methods and default initialisers of a C++ class.
void Extractor::extractBehaviour(const CXXRecordDecl &Record, Class &Into) {
  for (const CXXBaseSpecifier &Base : Record.bases())
    Into.Bases.push_back(Table.type(Base.getType()));
  if (!Record.isInvalidDecl())
    addLayout(Record, Table, Into);
  for (const Decl *Member : Record.decls())
    if (const auto *D =
            dyn_cast_or_null<CXXMethodDecl>(Member->getAsFunction()))
      extractMethod(*D, accessOf(*Member), Into);

  Into.DefaultInitializer = SymbolTable::derivedSymbol(Into.Self->Class, 0);
  Function &Initializer = newFunction(Into.DefaultInitializer, Record);
  Initializer.Name = ConstructorName;
  Initializer.Owner = Into.Self->Class.Id;
  BodyTranslator(Table, Initializer).translateDefaultInitializer(Record);
}

void Extractor::extractMethod(const CXXMethodDecl &D, Access Visibility,
                              Class &Into) {
  const auto *Constructor = dyn_cast<CXXConstructorDecl>(&D);
  Into.Immortal |= isa<CXXDestructorDecl>(D) && D.isDeleted();
  if (!D.isUserProvided() || isCopyOrMoveAssignment(D) ||
      (Constructor && Constructor->isCopyOrMoveConstructor()))
    return;
  Method New;
  if (isa<CXXConstructorDecl, CXXDestructorDecl>(D))
    New.Kind = Constructor ? Method::Constructor : Method::Destructor;
  New.Signature = Table.callee(D);
  New.Visibility = Visibility;
  New.RequiredArguments = D.getMinRequiredArguments();
  for (const ParmVarDecl *Parameter : D.parameters())
    New.Parameters.push_back(Table.type(Parameter->getType()));
  llvm::SmallVector<const CXXMethodDecl *> Pending(D.overridden_methods());
  while (!Pending.empty()) {
    const CXXMethodDecl *Overridden = Pending.pop_back_val();
    New.Overrides.push_back(Table.symbol(*Overridden).Id);
    llvm::append_range(Pending, Overridden->overridden_methods());
  }
  Into.Methods.push_back(std::move(New));
}

Function &Extractor::newFunction(Symbol Self, const NamedDecl &Definition) {
  Function &New = Table.unit().Functions.emplace_back();
  New.Self = Self;
  New.Name = Table.save(Definition.getNameAsString());
  New.At = Table.location(Definition.getLocation());
  return New;
}

/// Returns null if the body is elsewhere or was skipped. Such a body must be
/// treated as unknown, not as empty.
static const FunctionDecl *readableDefinition(const FunctionDecl &D) {
  const FunctionDecl *Definition = D.getDefinition();
  // A member of a template is instantiated only where something calls it.
  if (!Definition)
    if (const FunctionDecl *Pattern = D.getTemplateInstantiationPattern())
      Definition = Pattern->getDefinition();
  for (const FunctionTemplateDecl *Template = D.getDescribedFunctionTemplate();
       Template && !Definition;
       Template = Template->getInstantiatedFromMemberTemplate())
    Definition = Template->getTemplatedDecl()->getDefinition();
  if (!Definition || Definition->hasSkippedBody() ||
      Definition->isInvalidDecl())
    return nullptr;
  return Definition->getBody() || Definition->isDefaulted() ? Definition
                                                            : nullptr;
}

void Extractor::extractFunction(const FunctionDecl &Declaration) {
  const FunctionDecl *Definition = readableDefinition(Declaration);
  if (!Definition || (Table.Unparsed && Table.Unparsed->hidesJump(*Definition)))
    return;
  const Callee &Signature = *Table.callee(Declaration);
  if (Signature.InLibrary)
    return;
  Function &New = newFunction(Signature.Target, *Definition);
  New.Name = Signature.Name;
  New.Signature = &Signature;
  New.IsWeak =
      Definition->isWeak() || Definition != Declaration.getDefinition();
  if (Definition->isMain())
    New.Kind = Function::Main;
  if (Signature.Receiver)
    New.Owner = Signature.Receiver->Class.Id;
  BodyTranslator(Table, New).translateFunction(*Definition);
  // A function with parse errors gets no outline, so that no fix edits it.
  if (!Table.Unparsed || Table.Unparsed->isIntact(Definition->getSourceRange()))
    New.Written = outlineOf(*Definition, Table);
}

void Extractor::extractGlobal(const VarDecl &Declaration) {
  const VarDecl *Definition = Declaration.getDefinition();
  // In C, `int x;` defines x unless another declaration does.
  for (const VarDecl *Other : Declaration.redecls())
    Definition = Definition ? Definition : Other->getActingDefinition();
  if (!Definition)
    return;
  Function &New = newFunction(Table.symbol(*Definition), *Definition);
  New.Kind = Definition->isStaticLocal() ? Function::StaticLocal
                                         : Function::Initializer;
  New.Signature = Table.global(*Definition);
  if (const auto *Scope = dyn_cast<CXXRecordDecl>(Definition->getDeclContext()))
    New.Owner = Table.type(*Scope)->Class.Id;
  if (const auto *Scope = dyn_cast<CXXMethodDecl>(Definition->getDeclContext()))
    New.Owner = Table.type(*Scope->getParent())->Class.Id;
  BodyTranslator(Table, New).translateGlobal(*Definition);
}

static LibraryHints hintsFor(ASTContext &Context, ArrayRef<Decl *> Roots,
                             const LibraryHints &Given) {
  Extraction Scratch{std::make_unique<Unit>()};
  SymbolTable Table(Context, Given, Scratch);
  LibraryHints Own = Given;
  for (const Decl *Root : Roots)
    claimOwnCode(*Root, Table, Own);
  return Own;
}

static void addVersionMacros(SymbolTable &Table, const LibraryHints &Hints) {
  for (const std::string &Name : Hints.VersionMacros)
    if (Table.context().Idents.get(Name).hasMacroDefinition())
      Table.unit().Macros.push_back(Table.save(Name));
}

Extraction extractFacts(ASTContext &Context, const LibraryHints &Hints) {
  Extraction Out;
  Out.Facts = std::make_unique<Unit>();
  // clangd limits the traversal scope to the open file; the rest stays on disk.
  const std::vector<Decl *> Roots = Context.getTraversalScope();
  Out.Hints = hintsFor(Context, Roots, Hints);
  SymbolTable Table(Context, Out.Hints, Out);
  addVersionMacros(Table, Hints);
  Extractor(Table).run(Roots);
  return Out;
}

namespace {

class FactCollector : public ASTConsumer {
public:
  FactCollector(const LibraryHints &Hints, Extraction &Out, const ParseLog *Log)
      : Hints(Hints), Out(Out), Log(Log) {}

  void Initialize(ASTContext &Context) override {
    Out.Facts = std::make_unique<Unit>();
    Table.emplace(Context, Hints, Out);
  }

  bool shouldSkipFunctionBody(Decl *D) override { return Table->isLibrary(*D); }

  void HandleTranslationUnit(ASTContext &Context) override {
    if (!Log && Context.getDiagnostics().hasUncompilableErrorOccurred())
      return;
    if (Log && !Log->Errors.empty())
      Table->Unparsed = &Unparsed.emplace(*Log, *Table);
    if (Log)
      Out.Functions = countFunctions(*Table);
    const std::vector<Decl *> Roots = Context.getTraversalScope();
    Out.Hints = hintsFor(Context, Roots, Hints);
    addVersionMacros(*Table, Hints);
    Extractor(*Table).run(Roots);
    if (Unparsed)
      Unparsed->addMentions();
    const SourceManager &Sources = Context.getSourceManager();
    separateStaticCopies(
        *Out.Facts,
        Table->location(Sources.getLocForStartOfFile(Sources.getMainFileID()))
            .File);
  }

private:
  const LibraryHints &Hints;
  Extraction &Out;
  const ParseLog *Log;
  std::optional<SymbolTable> Table;
  std::optional<UnparsedCode> Unparsed;
};

} // namespace

std::unique_ptr<ASTConsumer> makeFactCollector(const LibraryHints &Hints,
                                               Extraction &Out,
                                               const ParseLog *Log) {
  return std::make_unique<FactCollector>(Hints, Out, Log);
}

} // namespace lifecycle

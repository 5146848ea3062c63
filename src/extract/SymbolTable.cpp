#include "extract/SymbolTable.h"
#include "compat/Ast.h"
#include "support/Paths.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Index/USRGeneration.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/xxhash.h"

using namespace clang;

namespace lifecycle {

/// Enough for a map's value and a smart pointer's deleter.
constexpr size_t KeptTemplateArguments = 2;

/// Clears the top bit, to stay clear of the keys that DenseMap reserves.
static uint64_t hashId(StringRef Text) { return llvm::xxHash64(Text) >> 1; }

static bool beginsWith(std::string_view Text, std::string_view Prefix) {
  return Text.starts_with(Prefix);
}

bool SymbolTable::isInstalled(const Decl &D) {
  const SourceManager &Sources = Context.getSourceManager();
  const SourceLocation Where = Sources.getExpansionLoc(D.getLocation());
  const auto HoldsIt = [&](StringRef Directory) {
    return isUnder(location(Where).File, Directory);
  };
  if (Where.isInvalid() || (Sources.isInSystemHeader(Where) &&
                            llvm::none_of(Hints.OwnDirectories, HoldsIt)))
    return true;
  // A compiler's built-in is declared wherever it is first used.
  if (const auto *F = dyn_cast<FunctionDecl>(&D);
      F && F->isImplicit() && !isa<CXXMethodDecl>(F) && !F->isDefaulted() &&
      (F->getBuiltinID() != 0 || Context.getLangOpts().CPlusPlus))
    return true;
  return !Sources.isWrittenInMainFile(Where) &&
         isInstalledHeader(location(Where).File);
}

bool SymbolTable::isLibrary(const Decl &D) {
  if (isInstalled(D))
    return true;
  const auto *Named = dyn_cast<NamedDecl>(&D);
  const SourceManager &Sources = Context.getSourceManager();
  return Named &&
         !Sources.isWrittenInMainFile(
             Sources.getExpansionLoc(D.getLocation())) &&
         llvm::any_of(Hints.Prefixes, [&](const std::string &Prefix) {
           return beginsWith(qualifiedName(*Named), Prefix);
         });
}

Location SymbolTable::location(SourceLocation Where) {
  const SourceManager &Sources = Context.getSourceManager();
  const auto [File, Offset] =
      Sources.getDecomposedLoc(Sources.getFileLoc(Where));
  if (File.isInvalid())
    return {};
  const auto [Entry, IsNew] = Files.try_emplace(File);
  if (IsNew) {
    const SourceLocation Start = Sources.getLocForStartOfFile(File);
    llvm::SmallString<256> Path(Sources.getFilename(Start));
    if (!Path.empty()) {
      Sources.getFileManager().makeAbsolutePath(Path);
      Path = absolutePath(Path);
      Entry->second = save(Path);
      Out.FileStarts.try_emplace(Path, Start.getRawEncoding());
    }
  }
  return {Entry->second, Offset};
}

Symbol SymbolTable::symbol(const NamedDecl &D) {
  const Decl *First = D.getCanonicalDecl();
  if (const auto Known = Symbols.find(First); Known != Symbols.end())
    return Known->second;
  llvm::SmallString<128> USR;
  if (index::generateUSRForDecl(First, USR))
    USR = qualifiedName(D);
  // A class can be declared in many files, but is defined in one.
  const Decl *Home = First;
  if (const auto *Record = dyn_cast<RecordDecl>(First))
    Home = Record->getDefinition();
  return Symbols[First] = {hashId(USR),
                           Home ? location(Home->getLocation()).File : "",
                           Home && !D.isExternallyVisible()};
}

Symbol SymbolTable::derivedSymbol(const Symbol &Parent, uint64_t Index) {
  return {hashId((llvm::Twine(Parent.Id) + "#" + llvm::Twine(Index)).str()),
          Parent.DeclaredIn, Parent.Internal};
}

static std::string plainName(const NamedDecl &D) {
  if (isa<CXXConstructorDecl>(D))
    return ConstructorName.str();
  if (const auto *Tag = dyn_cast<TagDecl>(&D))
    if (const TypedefNameDecl *Alias = Tag->getTypedefNameForAnonDecl())
      return Alias->getName().str();
  if (const auto *Conversion = dyn_cast<CXXConversionDecl>(&D))
    return Conversion->getConversionType()->isBooleanType() ? "operator bool"
                                                            : "operator T";
  return D.getNameAsString();
}

StringRef SymbolTable::qualifiedName(const NamedDecl &D) {
  if (const auto Known = QualifiedNames.find(&D); Known != QualifiedNames.end())
    return Known->second;
  std::string Name = plainName(D);
  for (const DeclContext *Scope = D.getDeclContext(); Scope;
       Scope = Scope->getParent()) {
    const auto *Space = dyn_cast<NamespaceDecl>(Scope);
    if (isa<RecordDecl>(Scope) ||
        (Space && !Space->isInline() && !Space->isAnonymousNamespace())) {
      Name = (qualifiedName(*cast<NamedDecl>(Scope)) + "::" + Name).str();
      break;
    }
  }
  return QualifiedNames[&D] = save(Name);
}

StringRef SymbolTable::fieldName(const FieldDecl &D) {
  const auto *Parent = dyn_cast<CXXRecordDecl>(D.getParent());
  bool HidesAnother = false;
  if (Parent && D.getIdentifier())
    Parent->forallBases([&](const CXXRecordDecl *Base) {
      HidesAnother |= !Base->lookup(D.getDeclName()).empty();
      return true;
    });
  return save(HidesAnother ? (Parent->getName() + "::" + D.getName()).str()
                           : D.getName().str());
}

const Type *SymbolTable::type(QualType T) {
  if (T.isNull())
    return nullptr;
  T = T.getCanonicalType().getAtomicUnqualifiedType();
  if (const RecordDecl *Record = T->getAsRecordDecl())
    return type(*Record);
  if (const auto Known = Types.find(T.getTypePtr()); Known != Types.end())
    return Known->second;
  const Type *Described = describe(T);
  return Types[T.getTypePtr()] = Described;
}

template <typename Range>
static void addTypeArguments(SymbolTable &Table, const Range &Arguments,
                             Type &To) {
  for (const TemplateArgument &Argument : Arguments)
    if (Argument.getKind() == TemplateArgument::Type &&
        To.Arguments.size() < KeptTemplateArguments)
      To.Arguments.push_back(Table.type(Argument.getAsType()));
}

const Type *SymbolTable::describe(QualType T) {
  Type New;
  if (T->isPointerType() || T->isReferenceType()) {
    New.Shape = T->isPointerType() ? Type::Pointer : Type::Reference;
    New.Arguments = {type(T->getPointeeType())};
  } else if (const clang::ArrayType *Array = T->getAsArrayTypeUnsafe()) {
    New.Shape = Type::Array;
    New.Arguments = {type(Array->getElementType())};
  } else if (const auto *Dependent = T->getAs<TemplateSpecializationType>()) {
    const TemplateDecl *Template =
        Dependent->getTemplateName().getAsTemplateDecl();
    if (!Template || !isLibrary(*Template))
      return nullptr;
    New.Shape = Type::Object;
    New.Name = qualifiedName(*Template);
    New.TriviallyDestructible = false;
    addTypeArguments(*this, Dependent->template_arguments(), New);
  } else if (T->isVoidType() || T->isDependentType()) {
    return nullptr;
  } else if (T->isBooleanType() || T->isEnumeralType()) {
    New.Shape = Type::Flag;
  }
  return &unit().Types.emplace_back(std::move(New));
}

const Type *SymbolTable::type(const RecordDecl &Record) {
  const Decl *Key = Record.getCanonicalDecl();
  if (const auto Known = Types.find(Key); Known != Types.end())
    return Known->second;
  const RecordDecl *Definition = Record.getDefinition();
  // The instantiation may be missing because only library code would need it.
  if (const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(&Record);
      Instance && !Definition && !isLibrary(Record))
    return type(*Instance->getSpecializedTemplate()->getTemplatedDecl());
  const RecordDecl &Best = Definition ? *Definition : Record;
  Type &New = unit().Types.emplace_back();
  Types[Key] = &New;
  New.Shape = Record.isLambda() ? Type::Pointer : Type::Object;
  if (Record.isLambda())
    return &New;
  New.Name = qualifiedName(Record);
  New.TriviallyDestructible = !isa<CXXRecordDecl>(Record);
  if (const auto *Class = dyn_cast_or_null<CXXRecordDecl>(Definition)) {
    New.TriviallyDestructible = Class->hasTrivialDestructor();
    addLibraryBases(*Class, New);
  }
  if (!isLibrary(Best)) {
    New.Class = symbol(Record);
    require(Best);
  } else if (const auto *Instance =
                 dyn_cast<ClassTemplateSpecializationDecl>(&Record)) {
    addTypeArguments(*this, Instance->getTemplateArgs().asArray(), New);
  }
  return &New;
}

void SymbolTable::addLibraryBases(const CXXRecordDecl &Record, Type &To) {
  for (const CXXBaseSpecifier &Specifier : Record.bases()) {
    const CXXRecordDecl *Base = Specifier.getType()->getAsCXXRecordDecl();
    if (!Base || !Base->hasDefinition())
      continue;
    if (isLibrary(*Base) && !llvm::is_contained(To.Bases, qualifiedName(*Base)))
      To.Bases.push_back(qualifiedName(*Base));
    addLibraryBases(*Base->getDefinition(), To);
  }
}

/// Whether \p D is a Qt signal. `signals:` is a macro for `public:`, so only
/// the macro's name shows this.
bool SymbolTable::isEmitter(const CXXMethodDecl &D) {
  if (D.getAccess() != AS_public || !D.getReturnType()->isVoidType() ||
      !D.getParent()->isPolymorphic())
    return false;
  SourceLocation Label;
  for (const Decl *Member : D.getParent()->decls()) {
    if (Member == D.getCanonicalDecl())
      break;
    if (isa<AccessSpecDecl>(Member))
      Label = Member->getLocation();
  }
  return Label.isMacroID() &&
         Lexer::getImmediateMacroName(Label, Context.getSourceManager(),
                                      Context.getLangOpts()) == "Q_SIGNALS";
}

static bool refersToConst(QualType T) {
  return (T->isPointerType() || T->isReferenceType()) &&
         T->getPointeeType().isConstQualified();
}

static uint32_t writableParameters(const FunctionDecl &D) {
  uint32_t Mask = 0;
  for (unsigned I = 0; I < std::min(D.getNumParams(), 32U); ++I) {
    const QualType T = D.getParamDecl(I)->getType();
    if ((T->isPointerType() || T->isReferenceType()) && !refersToConst(T))
      Mask |= 1U << I;
  }
  return Mask;
}

const Callee *SymbolTable::callee(const FunctionDecl &D, const Type *Receiver) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&D);
  if (Method && !Receiver)
    Receiver = type(*Method->getParent());
  const std::pair<const Decl *, const Type *> Key(D.getCanonicalDecl(),
                                                  Receiver);
  if (const auto Known = Callees.find(Key); Known != Callees.end())
    return Known->second;
  Callee &New = newCallee();
  Callees[Key] = &New;
  New.InLibrary = isLibrary(*D.getCanonicalDecl());
  Out.Used.push_back(&D);
  New.Name = save(plainName(D));
  New.QualifiedName = qualifiedName(D);
  New.Receiver = Receiver;
  New.Result = type(D.getReturnType());
  New.ReturnsConst = refersToConst(D.getReturnType());
  New.WritableParameters = writableParameters(D);
  New.IsNoReturn = D.isNoReturn();
  if (!Method && !New.InLibrary && !D.param_empty())
    New.FirstParameter = type(D.getParamDecl(0)->getType());
  if (const TemplateArgumentList *List = D.getTemplateSpecializationArgs())
    if (List->size() > 0 && List->get(0).getKind() == TemplateArgument::Type)
      New.FirstTemplateArgument = type(List->get(0).getAsType());
  if (Method) {
    New.IsMethod = Method->isInstance();
    New.IsConst = Method->isConst();
    New.IsVirtual = Method->isVirtual();
    New.IsPure = compat::isPureVirtual(*Method);
    New.IsEmitter = !New.InLibrary && isEmitter(*Method);
  }
  if (!New.InLibrary || New.IsVirtual)
    New.Target = symbol(D);
  if (!New.InLibrary)
    require(D);
  return &New;
}

const Callee *SymbolTable::global(const VarDecl &D) {
  const std::pair<const Decl *, const Type *> Key(D.getCanonicalDecl(),
                                                  nullptr);
  if (const auto Known = Callees.find(Key); Known != Callees.end())
    return Known->second;
  Out.Used.push_back(&D);
  Callee &New = newCallee();
  New.Target = symbol(D);
  New.Name = save(D.getName());
  New.Result = type(D.getType());
  New.IsThreadLocal = D.getTLSKind() != VarDecl::TLS_None;
  New.IsPrivate = D.getCanonicalDecl()->getAccess() == AS_private;
  require(D);
  return Callees[Key] = &New;
}

void SymbolTable::require(const Decl &D) {
  if (EverRequired.insert(D.getCanonicalDecl()).second)
    Required.push_back(&D);
}

const Decl *SymbolTable::nextRequired() {
  if (Required.empty())
    return nullptr;
  const Decl *Next = Required.front();
  Required.pop_front();
  return Next;
}

} // namespace lifecycle

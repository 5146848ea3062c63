#include "extract/Declarations.h"
#include "extract/SymbolTable.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace lifecycle {

namespace {

class Collector {
public:
  Collector(SymbolTable &Table, Declarations &To) : Table(Table), To(To) {}

  void collect(const Decl *D);

private:
  std::string nameOf(const NamedDecl &D) {
    return Table.qualifiedName(D).str();
  }
  void addFunction(const FunctionDecl &D);
  void addClass(const RecordDecl &D);

  SymbolTable &Table;
  Declarations &To;
};

} // namespace

static const NamedDecl *classOrTemplate(QualType T) {
  if (const RecordDecl *Record = T->getAsRecordDecl())
    return Record;
  const auto *Dependent =
      T.getCanonicalType()->getAs<TemplateSpecializationType>();
  return Dependent ? Dependent->getTemplateName().getAsTemplateDecl() : nullptr;
}

static const NamedDecl *classTakenFirst(const FunctionDecl &D) {
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&D))
    return D.getAccess() == AS_public ? Method->getParent() : nullptr;
  const QualType Pointee = D.param_empty()
                               ? QualType()
                               : D.getParamDecl(0)->getType()->getPointeeType();
  return Pointee.isNull() ? nullptr : classOrTemplate(Pointee);
}

void Collector::addFunction(const FunctionDecl &D) {
  To.Functions.insert(nameOf(D));
  if (const auto *Method = dyn_cast<CXXMethodDecl>(&D);
      Method && Method->isVirtual())
    To.AnyVirtualMethod.insert(D.getNameAsString());
  if (const NamedDecl *Taken = classTakenFirst(D))
    To.Operations[nameOf(*Taken)].insert(nameOf(D));
}

void Collector::addClass(const RecordDecl &D) {
  Declarations::NameSet &Bases = To.Classes[nameOf(D)];
  const auto *Class = dyn_cast<CXXRecordDecl>(&D);
  if (!Class || !Class->isThisDeclarationADefinition())
    return;
  for (const CXXBaseSpecifier &Specifier : Class->bases())
    if (const NamedDecl *Base = classOrTemplate(Specifier.getType()))
      Bases.insert(nameOf(*Base));
}

void Collector::collect(const Decl *D) {
  if (isa<ClassTemplateDecl, FunctionTemplateDecl>(D))
    D = cast<TemplateDecl>(D)->getTemplatedDecl();
  if (const auto *Callable = dyn_cast<FunctionDecl>(D))
    return addFunction(*Callable);
  if (const auto *Member = dyn_cast<FieldDecl>(D)) {
    To.Fields.insert(nameOf(*Member));
    To.AnyField.insert(Member->getNameAsString());
  }
  if (const auto *Record = dyn_cast<RecordDecl>(D);
      Record && !Record->isImplicit())
    addClass(*Record);
  if (const auto *Scope = dyn_cast<DeclContext>(D))
    for (const Decl *Inner : Scope->decls())
      collect(Inner);
}

void collectDeclarations(ASTContext &Context, Declarations &Into) {
  const LibraryHints None;
  Extraction Scratch{std::make_unique<Unit>()};
  SymbolTable Table(Context, None, Scratch);
  Collector(Table, Into).collect(Context.getTranslationUnitDecl());
}

} // namespace lifecycle

#include "catalog/Declarations.h"
#include "facts/Facts.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/Frontend/ASTUnit.h"
#include "clang/Tooling/CompilationDatabase.h"
#include "clang/Tooling/Tooling.h"
#include <stdexcept>

using namespace clang;

namespace lifecycle::test {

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

static std::string qualifiedName(const NamedDecl &D) {
  for (const DeclContext *Scope = D.getDeclContext(); Scope;
       Scope = Scope->getParent()) {
    const auto *Space = dyn_cast<NamespaceDecl>(Scope);
    if (isa<RecordDecl>(Scope) ||
        (Space && !Space->isInline() && !Space->isAnonymousNamespace()))
      return qualifiedName(*cast<NamedDecl>(Scope)) + "::" + plainName(D);
  }
  return plainName(D);
}

static const NamedDecl *classOrTemplate(QualType T) {
  if (const CXXRecordDecl *Record = T->getAsCXXRecordDecl())
    return Record;
  const auto *Dependent =
      T.getCanonicalType()->getAs<TemplateSpecializationType>();
  return Dependent ? Dependent->getTemplateName().getAsTemplateDecl() : nullptr;
}

static void collect(const Decl *D, Declarations &To) {
  if (isa<ClassTemplateDecl, FunctionTemplateDecl>(D))
    D = cast<TemplateDecl>(D)->getTemplatedDecl();

  if (const auto *Function = dyn_cast<FunctionDecl>(D)) {
    To.Functions.insert(qualifiedName(*Function));
    if (const auto *Method = dyn_cast<CXXMethodDecl>(D))
      if (Method->isVirtual())
        To.AnyVirtualMethod.insert(plainName(*Method));
  } else if (const auto *Member = dyn_cast<FieldDecl>(D)) {
    To.Fields.insert(qualifiedName(*Member));
    To.AnyField.insert(plainName(*Member));
  } else if (const auto *Scope = dyn_cast<DeclContext>(D)) {
    const auto *Record = dyn_cast<CXXRecordDecl>(D);
    if (Record && Record->isThisDeclarationADefinition()) {
      Declarations::NameSet &Bases = To.Classes[qualifiedName(*Record)];
      for (const CXXBaseSpecifier &Specifier : Record->bases())
        if (const NamedDecl *Base = classOrTemplate(Specifier.getType()))
          Bases.insert(qualifiedName(*Base));
    }
    for (const Decl *Inner : Scope->decls())
      collect(Inner, To);
  }
}

Declarations readDeclarations(const ScratchProject &Project) {
  std::string Error;
  const auto Database =
      tooling::CompilationDatabase::loadFromDirectory(Project.root(), Error);
  if (!Database)
    throw std::runtime_error(Error);

  tooling::ClangTool Tool(*Database, Project.sources().front());
  // The bodies of templates declare nothing of interest, and Clang 19 rejects
  // one of Pistache's.
  Tool.appendArgumentsAdjuster(tooling::getInsertArgumentAdjuster(
      {"-resource-dir=" LIFECYCLE_RESOURCE_DIR, "-w",
       "-fdelayed-template-parsing"},
      tooling::ArgumentInsertPosition::END));
  std::vector<std::unique_ptr<ASTUnit>> Units;
  if (Tool.buildASTs(Units) != 0 ||
      Units.front()->getDiagnostics().hasErrorOccurred())
    throw std::runtime_error("the headers do not compile");

  Declarations Found;
  collect(Units.front()->getASTContext().getTranslationUnitDecl(), Found);
  return Found;
}

} // namespace lifecycle::test

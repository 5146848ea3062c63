#include "extract/FunctionCounts.h"
#include "extract/UnparsedCode.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace lifecycle {

static void countFunction(SourceLocation At, bool IsWhole, SymbolTable &Table,
                          FunctionCounts &Counts) {
  FunctionCount &OfFile = Counts[Table.location(At).File.str()];
  ++OfFile.Total;
  OfFile.ReadWhole += IsWhole;
}

static void countWithin(const Decl &D, SymbolTable &Table,
                        FunctionCounts &Counts) {
  if (D.isImplicit() || (!isa<TranslationUnitDecl>(D) && Table.isLibrary(D)))
    return;
  if (const auto *Template = dyn_cast<ClassTemplateDecl>(&D))
    return countWithin(*Template->getTemplatedDecl(), Table, Counts);
  if (const FunctionDecl *Callable = D.getAsFunction()) {
    if (Callable->doesThisDeclarationHaveABody() && !Callable->isDefaulted())
      countFunction(Callable->getLocation(),
                    !Table.Unparsed ||
                        (!Callable->isInvalidDecl() &&
                         Table.Unparsed->isIntact(Callable->getSourceRange())),
                    Table, Counts);
  } else if (isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl,
                 ExportDecl, CXXRecordDecl>(D)) {
    for (const Decl *Member : cast<DeclContext>(D).decls())
      countWithin(*Member, Table, Counts);
  }
}

FunctionCounts countFunctions(SymbolTable &Table) {
  FunctionCounts Counts;
  countWithin(*Table.context().getTranslationUnitDecl(), Table, Counts);
  if (Table.Unparsed)
    for (const SourceLocation At : Table.Unparsed->droppedFunctions())
      countFunction(At, /*IsWhole=*/false, Table, Counts);
  return Counts;
}

} // namespace lifecycle

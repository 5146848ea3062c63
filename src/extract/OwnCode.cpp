#include "extract/OwnCode.h"

#include "clang/AST/DeclCXX.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/Support/Path.h"

using namespace clang;

namespace lifecycle {

namespace path = llvm::sys::path;

static void claimHeader(const FunctionDecl &Defined, SymbolTable &Table,
                        LibraryHints &Hints) {
  const StringRef Header =
      Table.location(Defined.getCanonicalDecl()->getLocation()).File;
  const StringRef Source = Table.location(Defined.getLocation()).File;
  // Any program may define its own malloc, so a definition alone is not enough.
  const bool IsPaired =
      isa<CXXMethodDecl>(Defined) || path::stem(Header) == path::stem(Source);
  const StringRef Directory = path::parent_path(Header);
  if (IsPaired && !Header.empty() && !isInstalledHeader(Header) &&
      !llvm::is_contained(Hints.OwnDirectories, Directory))
    Hints.OwnDirectories.push_back(Directory.str());
}

void claimOwnCode(const Decl &D, SymbolTable &Table, LibraryHints &Hints) {
  const SourceManager &Sources = Table.context().getSourceManager();
  if (!isa<TranslationUnitDecl>(D) && Table.isLibrary(D))
    return;
  if (isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl, ExportDecl>(D))
    for (const Decl *Member : cast<DeclContext>(D).decls())
      claimOwnCode(*Member, Table, Hints);

  const auto *Defined = dyn_cast<FunctionDecl>(&D);
  if (!Defined || Defined->getTemplatedKind() != FunctionDecl::TK_NonTemplate)
    return;
  const FunctionDecl &Declared = *Defined->getCanonicalDecl();
  if (Table.isInstalled(Declared)) {
    if (Defined->isThisDeclarationADefinition() &&
        Sources.isInSystemHeader(Declared.getLocation()))
      claimHeader(*Defined, Table, Hints);
  } else if (isa<CXXMethodDecl>(Declared) && Table.isLibrary(Declared)) {
    const std::string_view Name = Table.qualifiedName(Declared);
    std::erase_if(Hints.Prefixes, [&](const std::string &Prefix) {
      return Name.starts_with(Prefix);
    });
  }
}

} // namespace lifecycle

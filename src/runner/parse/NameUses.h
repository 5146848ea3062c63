// The names that a project's code declares at namespace scope, and uses.
#pragma once

#include "runner/parse/IncludeTrace.h"
#include "clang/AST/DeclCXX.h"

namespace lifecycle {

struct NameUse {
  clang::DeclarationName Name;
  /// The lookup's result; null for a built-in operator, or for a dependent
  /// call, which is resolved only on instantiation.
  const clang::NamedDecl *Target = nullptr;
  clang::SourceLocation At;
  /// The innermost scope around it.
  const clang::DeclContext *Scope = nullptr;
};

struct NameUses {
  /// Adds the declarations that have been parsed since the last call.
  void extend(const clang::ASTContext &Context, const IncludeTrace &Trace,
              bool WithLibraries);

  /// The first use of each target in each file.
  std::vector<NameUse> Uses;
  llvm::DenseMap<clang::DeclarationName,
                 llvm::SmallVector<const clang::NamedDecl *, 1>>
      Declared;
  std::vector<const clang::UsingDirectiveDecl *> UsingDirectives;

private:
  void addDeclarations(const clang::Decl &D);

  const clang::Decl *Last = nullptr;
};

} // namespace lifecycle

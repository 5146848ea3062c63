// Converts Clang's declarations, types and locations to their form in facts.
#pragma once

#include "extract/Extract.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include <deque>

namespace lifecycle {

inline bool isCopyOrMoveAssignment(const clang::FunctionDecl &D) {
  const auto *Method = llvm::dyn_cast<clang::CXXMethodDecl>(&D);
  return Method && (Method->isCopyAssignmentOperator() ||
                    Method->isMoveAssignmentOperator());
}

class UnparsedCode;

class SymbolTable {
public:
  SymbolTable(clang::ASTContext &Context, const LibraryHints &Hints,
              Extraction &Out)
      : Context(Context), Hints(Hints), Out(Out) {}

  clang::ASTContext &context() const { return Context; }
  Unit &unit() const { return *Out.Facts; }

  bool isLibrary(const clang::Decl &D);
  /// Whether \p D is library code by its location alone, whatever its name.
  bool isInstalled(const clang::Decl &D);
  Location location(clang::SourceLocation Where);
  Symbol symbol(const clang::NamedDecl &D);
  /// For code that has no name of its own, such as a lambda.
  static Symbol derivedSymbol(const Symbol &Parent, uint64_t Index);
  StringRef save(StringRef Text) { return unit().Strings.save(Text); }
  StringRef qualifiedName(const clang::NamedDecl &D);
  StringRef fieldName(const clang::FieldDecl &D);

  const Type *type(clang::QualType T);
  const Type *type(const clang::RecordDecl &Record);
  /// \p Receiver is the object's own class, which may derive from the method's.
  const Callee *callee(const clang::FunctionDecl &D,
                       const Type *Receiver = nullptr);
  const Callee *global(const clang::VarDecl &D);
  Callee &newCallee() { return unit().Callees.emplace_back(); }

  /// Queues the definition of \p D for extraction, unless it was queued before.
  void require(const clang::Decl &D);
  const clang::Decl *nextRequired();

  /// Null unless the parse had errors, and they are tolerated.
  UnparsedCode *Unparsed = nullptr;

private:
  const Type *describe(clang::QualType T);
  void addLibraryBases(const clang::CXXRecordDecl &Record, Type &To);
  bool isEmitter(const clang::CXXMethodDecl &D);

  clang::ASTContext &Context;
  const LibraryHints &Hints;
  Extraction &Out;

  llvm::DenseMap<clang::FileID, StringRef> Files;
  llvm::DenseMap<const clang::Decl *, Symbol> Symbols;
  llvm::DenseMap<const clang::Decl *, StringRef> QualifiedNames;
  llvm::DenseMap<const void *, const Type *> Types;
  llvm::DenseMap<std::pair<const clang::Decl *, const Type *>, const Callee *>
      Callees;
  llvm::DenseSet<const clang::Decl *> EverRequired;
  std::deque<const clang::Decl *> Required;
};

} // namespace lifecycle

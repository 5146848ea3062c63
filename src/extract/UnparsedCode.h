// The parts of a translation unit that did not make it into the AST intact.
#pragma once

#include "extract/SymbolTable.h"
#include "extract/TokenIndex.h"
#include "llvm/ADT/BitVector.h"

namespace lifecycle {

/// A token counts as parsed if a declaration or a statement without errors
/// covers it. All other tokens of the project's code are unparsed.
class UnparsedCode {
public:
  UnparsedCode(const ParseLog &Log, SymbolTable &Table);

  /// Whether \p S, an expression or a declaration, has to be left out whole.
  bool isBroken(const clang::Stmt &S) const;
  /// Whether nothing between the two ends of \p Written is broken or missing.
  bool isIntact(clang::SourceRange Written) const;
  /// Whether \p Definition has a jump that did not parse, so that nobody can
  /// tell which paths it has.
  bool hidesJump(const clang::FunctionDecl &Definition) const {
    return HidingJumps.contains(Definition.getEndLoc());
  }

  /// The unparsed tokens of \p Written that name something, or jump.
  std::vector<unsigned> tokensIn(clang::SourceRange Written) const;
  /// Those that lie between the two locations.
  std::vector<unsigned> tokensBetween(clang::SourceLocation After,
                                      clang::SourceLocation Before) const;
  const TokenIndex &tokens() const { return Tokens; }

  /// Adds all that the unparsed code names to the facts.
  void addMentions() const;
  /// Where each function stands that the AST has no trace of.
  std::vector<clang::SourceLocation> droppedFunctions() const;

private:
  void readDeclaration(const clang::Decl &D);
  void readRecord(const clang::RecordDecl &Record);
  void readFunction(const clang::FunctionDecl &D);
  void readStatement(const clang::Stmt *S);
  void readLeaf(const clang::Stmt &S);
  void accept(TokenRange Range);
  void acceptUnlessBroken(TokenRange Range);
  bool hasError(TokenRange Range) const;
  bool isDroppedJump(unsigned Position) const;
  std::vector<unsigned> tokensIn(TokenRange Range) const;

  SymbolTable &Table;
  TokenIndex Tokens;
  llvm::BitVector Parsed;
  llvm::BitVector WithError;
  /// The tokens of the statements that the AST has, broken or not.
  llvm::BitVector InLeaf;
  /// The tokens of the functions that the AST has, broken or not.
  llvm::BitVector InFunction;
  /// These two go by location, which a template shares with its instances.
  llvm::DenseSet<clang::SourceLocation> BrokenLeaves;
  llvm::DenseSet<clang::SourceLocation> HidingJumps;
  /// The classes with a base that did not parse.
  std::vector<const clang::RecordDecl *> WithBrokenHead;
};

} // namespace lifecycle

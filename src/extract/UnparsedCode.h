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

  /// Whether \p S, an expression or a declaration, must be discarded entirely.
  bool isBroken(const clang::Stmt &S) const;
  /// Whether nothing between the two ends of \p Written is broken or missing.
  bool isIntact(clang::SourceRange Written) const;
  /// Whether \p Definition has a jump that did not parse, which makes its
  /// control flow unknown.
  bool hidesJump(const clang::FunctionDecl &Definition) const {
    return HidingJumps.contains(Definition.getEndLoc());
  }

  /// Returns the unparsed tokens in \p Written that are names or jump keywords.
  std::vector<unsigned> tokensIn(clang::SourceRange Written) const;
  /// The same, for the tokens between the two locations.
  std::vector<unsigned> tokensBetween(clang::SourceLocation After,
                                      clang::SourceLocation Before) const;
  const TokenIndex &tokens() const { return Tokens; }

  /// Whether the token at \p Position follows a `.` or a `->`.
  bool isMemberName(unsigned Position) const;
  /// Records that the name at \p Position has been looked up in its function,
  /// and that it stands for \p Named, a member, a global or a local.
  void resolve(unsigned Position, const Node *Named);
  /// Adds a Mention to the facts for each name in the unparsed code, except for
  /// the names of locals.
  void addMentions() const;
  /// Returns the location of each function that is missing from the AST.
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
  /// These two are keyed by location, which a template and its instances share.
  llvm::DenseSet<clang::SourceLocation> BrokenLeaves;
  llvm::DenseSet<clang::SourceLocation> HidingJumps;
  /// The meaning of each name that has been looked up; nullopt for a local.
  llvm::DenseMap<unsigned, std::optional<Mention>> Resolved;
  /// The classes with a base that did not parse.
  std::vector<const clang::RecordDecl *> WithBrokenHead;
};

} // namespace lifecycle

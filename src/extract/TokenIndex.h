// Finds the logged tokens that a piece of the AST was made from.
#pragma once

#include "extract/ParseLog.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include <optional>

namespace clang {
class ASTContext;
} // namespace clang

namespace lifecycle {

/// A half-open range of positions in the token log.
struct TokenRange {
  unsigned Begin = 0;
  unsigned End = 0;

  bool empty() const { return Begin >= End; }
};

class TokenIndex {
public:
  TokenIndex(llvm::ArrayRef<LoggedToken> Tokens,
             const clang::ASTContext &Context);

  /// The token that \p Where points into, or directly follows.
  std::optional<unsigned> find(clang::SourceLocation Where) const;
  /// Empty if the tokens were not logged.
  TokenRange rangeOf(clang::SourceRange Written) const;
  /// The position after the first pair of braces from \p From on.
  unsigned afterBraces(unsigned From) const;

  const LoggedToken &operator[](unsigned Position) const {
    return Tokens[Position];
  }
  unsigned size() const { return Tokens.size(); }

private:
  llvm::ArrayRef<LoggedToken> Tokens;
  const clang::ASTContext &Context;
  llvm::DenseMap<clang::SourceLocation, unsigned> Positions;
};

} // namespace lifecycle

// What the parser was given, and what it objected to.
#pragma once

#include "clang/Lex/Token.h"
#include <string>
#include <vector>

namespace lifecycle {

struct LoggedToken {
  clang::SourceLocation At;
  clang::tok::TokenKind Kind = clang::tok::unknown;
  /// Set for an identifier.
  const clang::IdentifierInfo *Name = nullptr;
};

/// After an error, Clang drops statements and declarations from the AST, often
/// without a word. Only the tokens show what is missing.
struct ParseLog {
  void addToken(const clang::Token &Next) {
    Tokens.push_back(
        {Next.getLocation(), Next.getKind(),
         Next.is(clang::tok::identifier) ? Next.getIdentifierInfo() : nullptr});
  }

  /// Those of the project's own code, once macros are expanded.
  std::vector<LoggedToken> Tokens;
  std::vector<clang::SourceLocation> Errors;
  /// Where the notes to the errors point.
  std::vector<clang::SourceLocation> Notes;
  /// As the compiler would print it.
  std::string FirstError;
};

} // namespace lifecycle

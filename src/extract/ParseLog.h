// A log of the tokens that the parser was given and the errors that it found.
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
/// with no diagnostic. Only the tokens show what is missing.
struct ParseLog {
  void addToken(const clang::Token &Next) {
    Tokens.push_back(
        {Next.getLocation(), Next.getKind(),
         Next.is(clang::tok::identifier) ? Next.getIdentifierInfo() : nullptr});
  }

  /// The tokens of the project's own code, after macro expansion.
  std::vector<LoggedToken> Tokens;
  std::vector<clang::SourceLocation> Errors;
  /// The locations of the notes attached to the errors.
  std::vector<clang::SourceLocation> Notes;
  /// As the compiler would print it.
  std::string FirstError;
};

} // namespace lifecycle

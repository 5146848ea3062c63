#include "extract/TokenIndex.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"

using namespace clang;

namespace lifecycle {

TokenIndex::TokenIndex(ArrayRef<LoggedToken> Tokens, const ASTContext &Context)
    : Tokens(Tokens), Context(Context), Positions(Tokens.size()) {
  for (unsigned I = 0; I < Tokens.size(); ++I)
    Positions.try_emplace(Tokens[I].At, I);
}

std::optional<unsigned> TokenIndex::find(SourceLocation Where) const {
  if (Where.isInvalid())
    return std::nullopt;
  if (const auto Found = Positions.find(Where); Found != Positions.end())
    return Found->second;
  // A missing semicolon is reported just after a token, and the parser splits
  // `>>` into two tokens with locations of their own.
  const SourceManager &Sources = Context.getSourceManager();
  const SourceLocation Start =
      Where.isMacroID()
          ? Sources.getImmediateExpansionRange(Where).getBegin()
          : Lexer::GetBeginningOfToken(Where.getLocWithOffset(-1), Sources,
                                       Context.getLangOpts());
  for (const SourceLocation Near : {Start, Where.getLocWithOffset(-1)})
    if (const auto Found = Positions.find(Near); Found != Positions.end())
      return Found->second;
  return std::nullopt;
}

TokenRange TokenIndex::rangeOf(SourceRange Written) const {
  const std::optional<unsigned> First = find(Written.getBegin());
  if (!First)
    return {};
  return {*First, std::max(*First, find(Written.getEnd()).value_or(0)) + 1};
}

unsigned TokenIndex::afterBraces(unsigned From) const {
  unsigned Depth = 0;
  for (unsigned I = From; I < size(); ++I) {
    if (Tokens[I].Kind == tok::l_brace)
      ++Depth;
    else if (Tokens[I].Kind == tok::r_brace && Depth != 0 && --Depth == 0)
      return I + 1;
  }
  return size();
}

} // namespace lifecycle

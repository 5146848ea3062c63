#include "runner/guess/Directives.h"
#include "clang/Basic/LangOptions.h"
#include "clang/Lex/Lexer.h"

namespace lifecycle {

using namespace clang;

namespace {

class DirectiveScanner {
public:
  DirectiveScanner(StringRef Text, const LangOptions &Language)
      : Reader(SourceLocation(), Language, Text.begin(), Text.begin(),
               Text.end()),
        Text(Text) {}

  Directives run();

private:
  void advance() { Reader.LexFromRawLexer(Next); }
  bool isInLine() const {
    return Next.isNot(tok::eof) && !Next.isAtStartOfLine();
  }
  StringRef identifier() const {
    return Next.is(tok::raw_identifier) ? Next.getRawIdentifier() : "";
  }
  void readDirective();
  void readInclude();

  Lexer Reader;
  StringRef Text;
  Token Next{};
  Directives Found;
  unsigned Depth = 0;
  /// The macro tested by the file's first directive, which may be its guard.
  std::string Guard;
  bool HasGuard = false;
  unsigned DirectivesRead = 0;
};

} // namespace

void DirectiveScanner::readInclude() {
  // The raw lexer cannot lex header names, so the line is read as text.
  const StringRef Line =
      Text.substr(Reader.getBufferLocation() - Text.begin()).ltrim(" \t");
  if (Line.empty() || (Line.front() != '<' && Line.front() != '"'))
    return;
  const bool IsAngled = Line.front() == '<';
  const StringRef Name = Line.drop_front().take_until(
      [](char C) { return C == '>' || C == '"' || C == '\n'; });
  if (!Name.empty())
    Found.Includes.push_back({Name.str(), IsAngled, Depth > HasGuard});
}

void DirectiveScanner::readDirective() {
  const StringRef Keyword = identifier();
  ++DirectivesRead;
  if (Keyword == "include")
    readInclude();
  const bool Opens =
      Keyword == "if" || Keyword == "ifdef" || Keyword == "ifndef";
  Depth += Opens;
  if (Keyword == "endif" && Depth != 0 && --Depth == 0)
    HasGuard = false;

  advance();
  if (Keyword == "define" && isInLine()) {
    Found.Defined.insert(identifier().str());
    HasGuard |= DirectivesRead == 2 && Depth == 1 && identifier() == Guard;
  }
  for (; isInLine() && (Opens || Keyword == "elif"); advance()) {
    if (identifier().empty())
      continue;
    Found.Tested.insert(identifier().str());
    if (DirectivesRead == 1)
      Guard = identifier();
  }
}

Directives DirectiveScanner::run() {
  advance();
  while (Next.isNot(tok::eof)) {
    const bool BeginsDirective = Next.is(tok::hash) && Next.isAtStartOfLine();
    if (std::string_view(identifier()).ends_with("_EXPORT"))
      Found.Exports.insert(identifier().str());
    advance();
    if (BeginsDirective && isInLine())
      readDirective();
  }
  return std::move(Found);
}

Directives scanDirectives(StringRef Text) {
  LangOptions Language;
  Language.CPlusPlus = Language.CPlusPlus11 = Language.CPlusPlus14 = true;
  Language.LineComment = true;
  return DirectiveScanner(Text, Language).run();
}

} // namespace lifecycle

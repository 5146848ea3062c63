#include "runner/parse/ConditionalText.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Regex.h"

namespace lifecycle {

using namespace clang;

/// The rest of the file, from the start of the line that holds \p At.
static StringRef textFromLineOf(SourceLocation At,
                                const SourceManager &Sources) {
  const std::pair<FileID, unsigned> Where = Sources.getDecomposedLoc(At);
  const StringRef Text = Sources.getBufferData(Where.first);
  return Text.substr(Text.rfind('\n', Where.second) + 1);
}

using Line = std::vector<StringRef>;

/// Returns the tokens of each line from \p From up to, but excluding, \p Endif.
static std::vector<Line> linesBetween(SourceLocation From, SourceLocation Endif,
                                      const Preprocessor &Reader) {
  const SourceManager &Sources = Reader.getSourceManager();
  const StringRef Text = textFromLineOf(From, Sources);
  const char *const End = textFromLineOf(Endif, Sources).data();
  const SourceLocation Start = From.getLocWithOffset(
      static_cast<int>(Text.data() - Sources.getCharacterData(From)));
  Lexer Raw(Start, Reader.getLangOpts(), Text.begin(), Text.begin(),
            Text.end());
  std::vector<Line> Lines;
  for (Token Next{}; !Raw.LexFromRawLexer(Next);) {
    const char *const Spelling = Sources.getCharacterData(Next.getLocation());
    if (Spelling >= End)
      break;
    if (Next.isAtStartOfLine() || Lines.empty())
      Lines.emplace_back();
    Lines.back().emplace_back(Spelling, Next.getLength());
  }
  return Lines;
}

static StringRef directiveOf(const Line &Tokens) {
  return Tokens.size() > 1 && Tokens[0] == "#" ? Tokens[1] : "";
}

std::optional<std::vector<StringRef>>
macrosSetBetween(SourceLocation Test, SourceLocation Endif,
                 const Preprocessor &Reader) {
  std::vector<StringRef> Names;
  for (const Line &Next : linesBetween(Test, Endif, Reader)) {
    const StringRef Directive = directiveOf(Next);
    const bool IsConditional = Directive.take_front(2) == "if" ||
                               Directive.take_front(2) == "el" ||
                               Directive == "endif";
    if ((Directive == "define" || Directive == "undef") && Next.size() > 2)
      Names.push_back(Next[2]);
    else if (!IsConditional)
      return std::nullopt;
  }
  return Names;
}

/// The name of the class that \p Body declares, if it defines only its guard.
static StringRef classDeclaredBy(ArrayRef<StringRef> Body) {
  const ArrayRef<StringRef> End = Body.take_back(3);
  const bool IsOneDeclaration = llvm::count(Body, ";") == 1 &&
                                llvm::count(Body, "define") == 1 &&
                                !llvm::is_contained(Body, "undef") &&
                                !llvm::is_contained(Body, "include");
  return IsOneDeclaration && End.size() == 3 && End[0] == "class" &&
                 End[2] == ";"
             ? End[1]
             : "";
}

bool MacroTest::isEquivalentTo(const MacroTest &Other) const {
  const StringRef Class = classDeclaredBy(Body);
  return IsIfndef == Other.IsIfndef &&
         (Body == Other.Body ||
          (!Class.empty() && Class == classDeclaredBy(Other.Body)));
}

std::optional<MacroTest> readMacroTest(SourceRange Conditional, StringRef Name,
                                       const Preprocessor &Reader) {
  std::vector<Line> Lines =
      linesBetween(Conditional.getBegin(), Conditional.getEnd(), Reader);
  if (Lines.empty())
    return std::nullopt;
  Line &Test = Lines.front();
  std::erase_if(Test, [](StringRef T) { return T == "(" || T == ")"; });
  MacroTest Found;
  Found.IsIfndef = Test == Line{"#", "ifndef", Name} ||
                   Test == Line{"#", "if", "!", "defined", Name};
  if (!Found.IsIfndef && Test != Line{"#", "ifdef", Name} &&
      Test != Line{"#", "if", "defined", Name})
    return std::nullopt;

  int Depth = 0;
  for (const Line &Next : llvm::drop_begin(Lines)) {
    const StringRef Directive = directiveOf(Next);
    Depth += (Directive.take_front(2) == "if") - (Directive == "endif");
    if (Depth == 0 && Directive.take_front(2) == "el")
      return std::nullopt;
    llvm::append_range(Found.Body, Next);
  }
  return Found;
}

bool isFallbackFor(const MacroInfo &Macro, SourceLocation Test,
                   const Preprocessor &Reader) {
  static const llvm::Regex Fallback(
      "^# *(ifndef +|if +! *defined *\\(?)([[:alnum:]_]+)\\)?[[:space:]]+"
      "# *define +([[:alnum:]_]+)[ \t]+([[:alnum:]_]+)[[:space:]]+# *endif");
  constexpr size_t LongestFallback = 256;
  const StringRef Text = textFromLineOf(Test, Reader.getSourceManager());
  llvm::SmallVector<StringRef> Parts;
  return Macro.isObjectLike() && Macro.getNumTokens() == 1 &&
         Fallback.match(Text.take_front(LongestFallback).ltrim(), &Parts) &&
         Parts[2] == Parts[3] &&
         Parts[4] == Reader.getSpelling(Macro.getReplacementToken(0));
}

} // namespace lifecycle

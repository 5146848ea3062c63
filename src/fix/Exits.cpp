// Closes a local descriptor on the paths that leak it.
#include "fix/Fixes.h"
#include "fix/Routine.h"
#include "llvm/Support/Regex.h"

namespace lifecycle {

/// The edit that puts \p Close before the return or throw at \p Offset.
static std::optional<Edit> closeBefore(const Routine &Where, uint32_t Offset,
                                       StringRef Variable,
                                       const std::string &Close) {
  const Statement *Around = Where.statementAt(Offset);
  if (!Around)
    return std::nullopt;
  const StringRef Rest = Where.Text.textOf({Offset, Around->Text.End});
  // A macro may hide the exit, and the exit may still need the descriptor.
  if (!llvm::Regex("^(return|throw)[^[:alnum:]_][^;{}]*;?$").match(Rest) ||
      llvm::Regex("[^[:alnum:]_]" + Variable.str() + "[^[:alnum:]_]")
          .match(Rest))
    return std::nullopt;
  if (Around->Text.Begin == Offset)
    return Where.Text.insertBefore(Around->Text, {Close});
  return Where.Text.addBraces({Offset, Around->Text.End}, Close);
}

Fix closeOnExits(const RootModel &Model, const Resource &R,
                 const SkippedEnd &Found, TextSource TextOf) {
  const FixText &Words = fixTextOf(R.start());
  const std::optional<Routine> Where =
      Found.IsAlwaysOpen ? Routine::of(Model.Analyzed.Body, Model.last(),
                                       TextOf, /*AllowDirectives=*/true)
                         : std::nullopt;
  const StringRef Variable = Where ? R.variableIn(Where->Code) : "";
  if (Variable.empty() || Words.End.empty())
    return {};
  const std::string Close = fill(Where->Code.IsInC ? inC(Words.End) : Words.End,
                                 Variable, /*ByPointer=*/false) +
                            ";";
  Fix Edits;
  for (const Location Exit : Found.Exits) {
    const std::optional<Edit> Next =
        closeBefore(*Where, Exit.Offset, Variable, Close);
    if (!Next)
      return {};
    Edits.push_back(*Next);
  }
  // If the file already calls the function, it needs no new #include.
  const StringRef Call = StringRef(Close).ltrim(':').split('(').first;
  const bool IsDeclared =
      llvm::Regex("[^[:alnum:]_.>]" + Call.str() + " ?\\([^)]")
          .match(Where->Text.text());
  return IsDeclared || Where->Text.include(Words.Include, Edits) ? Edits
                                                                 : Fix();
}

} // namespace lifecycle

#include "report/Formats.h"
#include "report/Identity.h"
#include "llvm/ADT/StringExtras.h"

namespace lifecycle {

constexpr llvm::StringLiteral SpecialInMessage = "%\r\n";
constexpr llvm::StringLiteral SpecialInProperty = "%\r\n:,";

static std::string escape(StringRef Text, StringRef Special) {
  std::string Escaped;
  for (const char &C : Text)
    Escaped += Special.contains(C) ? "%" + llvm::toHex(StringRef(&C, 1))
                                   : std::string(1, C);
  return Escaped;
}

void printGitHub(llvm::ArrayRef<Finding> Findings, const RunDescription &Run,
                 SourceTexts &Texts, llvm::raw_ostream &Out) {
  for (const Note &Gap : Run.Gaps)
    Out << "::notice file="
        << escape(Texts.relative(Gap.At.File), SpecialInProperty)
        << ",title=lifecycle-tidy::" << escape(Gap.Text, SpecialInMessage)
        << '\n';
  for (const Finding &Found : Findings) {
    std::string Message = Found.Message;
    for (const Note &Next : Found.Notes)
      Message += '\n' + Texts.relative(Next.At.File) + ':' +
                 std::to_string(Texts.locate(Next.At).Line) + ": " + Next.Text;
    const Location At = anchorOf(Found, Texts);
    const Position Begin = Texts.locate(At);
    Out << (Found.IsError ? "::error" : "::warning")
        << " file=" << escape(Texts.relative(At.File), SpecialInProperty)
        << ",line=" << Begin.Line << ",col=" << Begin.characterColumn()
        << ",endColumn="
        << Texts.locate(Texts.endOfToken(At)).characterColumn() - 1
        << ",title=" << Found.Check << "::" << escape(Message, SpecialInMessage)
        << '\n';
  }
}

} // namespace lifecycle

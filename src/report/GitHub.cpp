#include "report/Formats.h"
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

void printGitHub(llvm::ArrayRef<Finding> Findings, SourceTexts &Texts,
                 llvm::raw_ostream &Out) {
  for (const Finding &Found : Findings) {
    std::string Message = Found.Message;
    for (const Note &Next : Found.Notes)
      Message += '\n' + Texts.relative(Next.At.File) + ':' +
                 std::to_string(Texts.locate(Next.At).Line) + ": " + Next.Text;
    const Position Begin = Texts.locate(Found.At);
    Out << (Found.IsError ? "::error" : "::warning")
        << " file=" << escape(Texts.relative(Found.At.File), SpecialInProperty)
        << ",line=" << Begin.Line << ",col=" << Begin.characterColumn()
        << ",endColumn="
        << Texts.locate(Texts.endOfToken(Found.At)).characterColumn() - 1
        << ",title=" << Found.Check << "::" << escape(Message, SpecialInMessage)
        << '\n';
  }
}

} // namespace lifecycle

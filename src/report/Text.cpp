#include "report/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/Unicode.h"
#include "llvm/Support/WithColor.h"

using llvm::raw_ostream;
using llvm::WithColor;

namespace lifecycle {

/// Returns whitespace as wide as \p Text, with tabs in the same places.
static std::string blanksUnder(StringRef Text) {
  std::string Blanks;
  for (const StringRef Part : llvm::split(Text, '\t')) {
    const int Width = llvm::sys::unicode::columnWidthUTF8(Part);
    Blanks += std::string(Width < 0 ? Part.size() : Width, ' ') + '\t';
  }
  Blanks.pop_back();
  return Blanks;
}

static void printRemark(Location At, StringRef Level,
                        raw_ostream::Colors Colour, const llvm::Twine &Message,
                        SourceTexts &Texts, raw_ostream &Out) {
  constexpr unsigned MarginWidth = 5;
  const Position Where = Texts.locate(At);
  WithColor(Out, raw_ostream::SAVEDCOLOR, /*Bold=*/true)
      << At.File << ':' << Where.Line << ':' << Where.Column << ": ";
  WithColor(Out, Colour, /*Bold=*/true) << Level << ": ";
  Out << Message << '\n'
      << llvm::format_decimal(Where.Line, MarginWidth) << " | " << Where.Text
      << '\n';
  Out.indent(MarginWidth) << " | " << blanksUnder(Where.before());
  WithColor(Out, raw_ostream::GREEN, /*Bold=*/true) << '^';
  Out << '\n';
}

void printText(llvm::ArrayRef<Finding> Findings, SourceTexts &Texts,
               raw_ostream &Out) {
  for (const Finding &Found : Findings) {
    printRemark(Found.At, Found.IsError ? "error" : "warning",
                Found.IsError ? raw_ostream::RED : raw_ostream::MAGENTA,
                Found.Message + " [" + Found.Check +
                    (Found.IsError ? ",-warnings-as-errors]" : "]"),
                Texts, Out);
    for (const Note &Next : Found.Notes)
      printRemark(Next.At, "note", raw_ostream::CYAN, Next.Text, Texts, Out);
  }
}

void printExplanation(llvm::ArrayRef<Note> Lines, SourceTexts &Texts,
                      raw_ostream &Out) {
  for (const Note &Next : Lines) {
    Out << Next.Text;
    if (Next.At)
      Out << " (" << Texts.relative(Next.At.File) << ':'
          << Texts.locate(Next.At).Line << ')';
    Out << '\n';
  }
}

} // namespace lifecycle

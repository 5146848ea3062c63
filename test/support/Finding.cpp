#include "support/Finding.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"
#include <ostream>

namespace lifecycle::test {

bool Remark::operator==(const Remark &Other) const {
  const llvm::StringRef Ours = Message, Theirs = Other.Message;
  return File == Other.File && Line == Other.Line && Column == Other.Column &&
         Ours.take_front().equals_insensitive(Theirs.take_front()) &&
         Ours.substr(1) == Theirs.substr(1);
}

std::vector<Finding> parseFindings(llvm::StringRef Output,
                                   llvm::StringRef Root) {
  // A diagnostic about the configuration has no location.
  static const llvm::Regex Diagnostic(
      "^(([^ ].*):([0-9]+):([0-9]+): )?(warning|error|note): (.*)$");

  std::vector<Finding> Findings;
  for (llvm::StringRef Line : llvm::split(Output, '\n')) {
    llvm::SmallVector<llvm::StringRef> Groups;
    if (!Diagnostic.match(Line, &Groups))
      continue;

    llvm::StringRef File = Groups[2];
    if (File.consume_front(Root))
      File = File.ltrim('/');
    Remark R{File.str(), 0, 0, Groups[6].str()};
    llvm::to_integer(Groups[3], R.Line);
    llvm::to_integer(Groups[4], R.Column);

    if (Groups[5] == "note" && !Findings.empty()) {
      Findings.back().Notes.push_back(R);
      continue;
    }
    auto [Message, Tags] = Groups[6].rsplit(" [");
    R.Message = Message.str();
    Findings.push_back({Tags.rtrim(']').split(',').first.str(), R, {}});
  }
  return Findings;
}

static std::string toString(const Remark &R, llvm::StringRef Level) {
  return llvm::formatv("{0}:{1}:{2}: {3}: {4}", R.File, R.Line, R.Column, Level,
                       R.Message);
}

std::string toString(const Finding &F) {
  std::string Text = toString(F.Warning, "warning") + " [" + F.Check + "]";
  for (const Remark &Note : F.Notes)
    Text += "\n  " + toString(Note, "note");
  return Text;
}

std::ostream &operator<<(std::ostream &Out, const Finding &F) {
  return Out << toString(F);
}

} // namespace lifecycle::test

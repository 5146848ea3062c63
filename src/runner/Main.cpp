#include "checks/Explanation.h"
#include "facts/Failure.h"
#include "model/Threads.h"
#include "report/Text.h"
#include "runner/Judgement.h"
#include "runner/Messages.h"
#include "runner/Rewrite.h"
#include "runner/Survey.h"

namespace lifecycle {
namespace {

enum ExitStatus : uint8_t { Clean = 0, Findings = 1, CouldNotAnalyse = 2 };

std::string counted(size_t Count, StringRef Noun) {
  return (llvm::Twine(Count) + " " + Noun + (Count == 1 ? "" : "s")).str();
}

/// The closing line, and the verdict on the files that did not parse.
ExitStatus conclude(const Request &Asked, const Survey &Taken,
                    StringRef Outcome, ExitStatus Status) {
  if (Taken.failures() != 0 && !Asked.AllowParseErrors) {
    complain() << counted(Taken.failures(), "file")
               << " did not parse; mend the errors above, build the generated "
                  "headers first, or pass --allow-parse-errors\n";
    Status = CouldNotAnalyse;
  }
  tell() << counted(Taken.Sources.size(), "file") << ", ";
  if (Taken.failures() != 0)
    llvm::errs() << Taken.failures() << " not parsed, ";
  llvm::errs() << Outcome << ", " << counted(Taken.cacheHits(), "cache hit")
               << '\n';
  return Status;
}

llvm::Expected<ExitStatus> explainClass(const Request &Asked,
                                        const Survey &Taken, Judgement &Judge) {
  llvm::Expected<const Program &> Facts = Judge.program();
  if (!Facts)
    return Facts.takeError();
  const auto OptionsFor = [&](StringRef File) -> const Settings & {
    const auto Reader = llvm::find_if(
        Taken.Sources, [&](const Source &S) { return S.reads(File); });
    return *(Reader == Taken.Sources.end() ? Taken.Sources.front() : *Reader)
                .Configured->Options;
  };
  const std::vector<Note> Lines = explain(*Facts, Asked.Explain, OptionsFor);
  if (Lines.empty())
    return failure("no class of the project is named '" + Asked.Explain + "'");
  printExplanation(Lines, Judge.Texts, llvm::outs());
  llvm::outs().flush();
  return conclude(Asked, Taken, "explained", Clean);
}

llvm::Expected<ExitStatus> report(const Request &Asked, const Survey &Taken,
                                  Judgement &Judge) {
  llvm::Expected<Results> Found = Judge.results();
  if (!Found)
    return Found.takeError();
  std::erase_if(Found->Findings, [&](const Finding &F) {
    return !Taken.isWanted(F.At.File) &&
           llvm::none_of(F.Notes, [&](const Note &N) {
             return Taken.isWanted(N.At.File);
           });
  });
  SourceTexts &Texts = Judge.Texts;
  for (const Note &Skipped : Found->Skipped)
    warn() << Skipped.At.File << ':' << Texts.locate(Skipped.At).Line << ": "
           << Skipped.Text << '\n';
  printText(Found->Findings, Texts, llvm::outs());
  llvm::outs().flush();
  std::string Outcome = counted(Found->Findings.size(), "finding");
  // Where part of the program is unread, no edit is certain.
  if (Asked.ApplyFixes && (Taken.failures() == 0 || Asked.AllowParseErrors)) {
    llvm::Expected<size_t> Applied = applyFixes(Found->Findings, Taken);
    if (!Applied)
      return Applied.takeError();
    Outcome += ", " + std::to_string(*Applied) + " fixed";
  }
  return conclude(Asked, Taken, Outcome,
                  Found->Findings.empty() ? Clean : Findings);
}

llvm::Expected<ExitStatus> run(llvm::ArrayRef<const char *> Arguments) {
  llvm::Expected<Request> Asked = parseCommandLine(Arguments);
  if (!Asked)
    return Asked.takeError();
  auto Taken = Survey::take(*Asked);
  if (!Taken)
    return Taken.takeError();
  if (Asked->OnlyShard)
    return conclude(*Asked, **Taken, "cached and not judged", Clean);
  Judgement Judge(**Taken, Asked->Threads);
  return Asked->Explain.empty() ? report(*Asked, **Taken, Judge)
                                : explainClass(*Asked, **Taken, Judge);
}

} // namespace
} // namespace lifecycle

int main(int Count, const char **Arguments) {
  using namespace lifecycle;
  ExitStatus Status = CouldNotAnalyse;
  // For the large stack.
  forEachInParallel(1, 1, [&](size_t, unsigned) {
    if (llvm::Error Problem =
            run({Arguments, Arguments + Count}).moveInto(Status))
      complain() << llvm::toString(std::move(Problem)) << '\n';
  });
  if (llvm::outs().has_error()) {
    complain() << "cannot write to stdout: " << llvm::outs().error().message()
               << '\n';
    llvm::outs().clear_error();
    return CouldNotAnalyse;
  }
  return Status;
}

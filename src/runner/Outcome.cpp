#include "runner/Outcome.h"
#include "checks/Explanation.h"
#include "report/Baseline.h"
#include "report/Formats.h"
#include "report/Text.h"
#include "report/WholeFile.h"
#include "runner/Messages.h"
#include "runner/Rewrite.h"
#include "runner/Version.h"
#include "support/Failure.h"

namespace lifecycle {

llvm::Expected<std::vector<Identity>> loadBaseline(StringRef Path) {
  if (Path.empty())
    return std::vector<Identity>();
  const auto Text = llvm::MemoryBuffer::getFile(Path);
  if (!Text)
    return failure("cannot read the baseline " + Path + ": " +
                   Text.getError().message() +
                   "; make it with --write-baseline");
  return readBaseline(**Text);
}

static llvm::Expected<std::vector<Finding>> findAll(Judgement &Judge) {
  llvm::Expected<Results> Found = Judge.results();
  if (!Found)
    return Found.takeError();
  for (const Note &Skipped : Found->Skipped)
    warn() << Skipped.At.File << ':' << Judge.Texts.locate(Skipped.At).Line
           << ": " << Skipped.Text << '\n';
  return std::move(Found->Findings);
}

static llvm::Error print(const Request &Asked, const Survey &Taken,
                         llvm::ArrayRef<Finding> Findings, SourceTexts &Texts) {
  std::string Report;
  llvm::raw_string_ostream ForFile(Report);
  llvm::raw_ostream &Out = Asked.Output.empty()
                               ? static_cast<llvm::raw_ostream &>(llvm::outs())
                               : ForFile;
  switch (Asked.ReportFormat) {
  case Format::Text:
    printText(Findings, Texts, Out);
    break;
  case Format::Sarif:
    printSarif(Findings, {toolVersion(), allChecks(), Taken.failures() == 0},
               Texts, Out);
    break;
  case Format::GitLab:
    printGitLab(Findings, Texts, Out);
    break;
  case Format::GitHub:
    printGitHub(Findings, Texts, Out);
    break;
  }
  if (Asked.Output.empty())
    return llvm::Error::success();
  // A job's log should say why it failed.
  if (Asked.ReportFormat != Format::Text)
    printText(Findings, Texts, llvm::outs());
  if (llvm::Error Problem = writeWhole(Asked.Output, ForFile.str()))
    return failure("cannot write the report: " +
                   llvm::toString(std::move(Problem)));
  return llvm::Error::success();
}

llvm::Expected<Outcome> report(const Request &Asked, const Survey &Taken,
                               Judgement &Judge,
                               std::vector<Identity> Baseline) {
  std::vector<Finding> Findings;
  if (llvm::Error Problem = findAll(Judge).moveInto(Findings))
    return Problem;
  const size_t Entries = Baseline.size();
  subtractBaseline(Baseline, Findings, Judge.Texts);
  std::erase_if(Findings, [&](const Finding &F) {
    return !Taken.isWanted(F.At.File) &&
           llvm::none_of(F.Notes, [&](const Note &N) {
             return Taken.isWanted(N.At.File);
           });
  });
  if (llvm::Error Problem = print(Asked, Taken, Findings, Judge.Texts))
    return Problem;

  Outcome Result{counted(Findings.size(), "finding"), !Findings.empty()};
  if (!Asked.Baseline.empty())
    Result.Summary += ", " + std::to_string(Entries - Baseline.size()) +
                      " in the baseline, " + std::to_string(Baseline.size()) +
                      (Baseline.size() == 1 ? " stale baseline entry"
                                            : " stale baseline entries");
  // Where part of the program is unread, no edit is certain.
  if (Asked.ApplyFixes && !Taken.hasFailed()) {
    llvm::Expected<size_t> Applied = applyFixes(Findings, Taken);
    if (!Applied)
      return Applied.takeError();
    Result.Summary += ", " + std::to_string(*Applied) + " fixed";
  }
  return Result;
}

llvm::Expected<Outcome> recordBaseline(const Request &Asked,
                                       const Survey &Taken, Judgement &Judge) {
  // It would lack the findings of the files that did not parse.
  if (Taken.hasFailed())
    return Outcome{"no baseline written"};
  llvm::Expected<std::vector<Finding>> Findings = findAll(Judge);
  if (!Findings)
    return Findings.takeError();
  if (llvm::Error Problem =
          writeWhole(Asked.NewBaseline, writeBaseline(*Findings, Judge.Texts)))
    return failure("cannot write the baseline: " +
                   llvm::toString(std::move(Problem)));
  return Outcome{counted(Findings->size(), "finding") + " written to " +
                 Asked.NewBaseline};
}

llvm::Expected<Outcome> explainClass(const Request &Asked, const Survey &Taken,
                                     Judgement &Judge) {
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
  return Outcome{"explained"};
}

} // namespace lifecycle

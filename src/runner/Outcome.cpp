#include "runner/Outcome.h"
#include "checks/Explanation.h"
#include "report/Baseline.h"
#include "report/Dump.h"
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

static llvm::Expected<Results> findAll(const Request &Asked, Judgement &Judge) {
  llvm::Expected<Results> Found = Judge.results(Asked.Dumped == Dump::Ledger);
  if (!Found)
    return Found.takeError();
  for (const Note &Warning : Found->Warnings)
    warn() << Warning.At.File << ':' << Judge.Texts.locate(Warning.At).Line
           << ": " << Warning.Text << '\n';
  return Found;
}

static void printFindings(const Request &Asked, const Survey &Taken,
                          llvm::ArrayRef<Finding> Findings, SourceTexts &Texts,
                          llvm::raw_ostream &Out) {
  switch (Asked.ReportFormat) {
  case Format::Text:
    return printText(Findings, Texts, Out);
  case Format::Sarif:
    return printSarif(Findings,
                      {toolVersion(), allChecks(), Taken.failures() == 0},
                      Texts, Out);
  case Format::GitLab:
    return printGitLab(Findings, Texts, Out);
  case Format::GitHub:
    return printGitHub(Findings, Texts, Out);
  }
}

static llvm::Error print(const Request &Asked, const Survey &Taken,
                         const Results &Found, Judgement &Judge) {
  std::string Report;
  llvm::raw_string_ostream ForFile(Report);
  llvm::raw_ostream &Out = Asked.Output.empty()
                               ? static_cast<llvm::raw_ostream &>(llvm::outs())
                               : ForFile;
  const auto IsWanted = [&](StringRef File) { return Taken.isWanted(File); };
  if (Asked.Dumped == Dump::Facts) {
    llvm::Expected<const Program &> Facts = Judge.program();
    if (!Facts)
      return Facts.takeError();
    dumpFacts(*Facts, IsWanted, Judge.Texts, Out);
  } else if (Asked.Dumped == Dump::Ledger) {
    dumpLedger(Found.Entries, IsWanted, Judge.Texts, Out);
  } else {
    printFindings(Asked, Taken, Found.Findings, Judge.Texts, Out);
  }
  if (Asked.Output.empty())
    return llvm::Error::success();
  // A job's log should say why it failed.
  if (Asked.ReportFormat != Format::Text || Asked.Dumped != Dump::Nothing)
    printText(Found.Findings, Judge.Texts, llvm::outs());
  if (llvm::Error Problem = writeWhole(Asked.Output, ForFile.str()))
    return failure("cannot write the report: " +
                   llvm::toString(std::move(Problem)));
  return llvm::Error::success();
}

llvm::Expected<Outcome> report(const Request &Asked, const Survey &Taken,
                               Judgement &Judge,
                               std::vector<Identity> Baseline) {
  llvm::Expected<Results> Found = findAll(Asked, Judge);
  if (!Found)
    return Found.takeError();
  std::vector<Finding> &Findings = Found->Findings;
  const size_t Entries = Baseline.size();
  subtractBaseline(Baseline, Findings, Judge.Texts);
  std::erase_if(Findings, [&](const Finding &F) {
    return !Taken.isWanted(F.At.File) &&
           llvm::none_of(F.Notes, [&](const Note &N) {
             return Taken.isWanted(N.At.File);
           });
  });
  if (llvm::Error Problem = print(Asked, Taken, *Found, Judge))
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
  llvm::Expected<Results> Found = findAll(Asked, Judge);
  if (!Found)
    return Found.takeError();
  if (llvm::Error Problem = writeWhole(
          Asked.NewBaseline, writeBaseline(Found->Findings, Judge.Texts)))
    return failure("cannot write the baseline: " +
                   llvm::toString(std::move(Problem)));
  return Outcome{counted(Found->Findings.size(), "finding") + " written to " +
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
    return failure("no class or other owner in the project is named '" +
                   Asked.Explain + "'");
  printExplanation(Lines, Judge.Texts, llvm::outs());
  return Outcome{"explained"};
}

} // namespace lifecycle

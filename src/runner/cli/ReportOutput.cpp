#include "runner/cli/ReportOutput.h"
#include "report/Dump.h"
#include "report/Text.h"
#include "runner/Version.h"
#include "support/Failure.h"
#include "support/WholeFile.h"
#include "llvm/Support/FileSystem.h"

namespace lifecycle {

static void printReport(Format Form, llvm::ArrayRef<Finding> Findings,
                        const RunDescription &Run, SourceTexts &Texts,
                        llvm::raw_ostream &Out) {
  switch (Form) {
  case Format::Text:
    return printText(Findings, Texts, Out);
  case Format::Sarif:
    return printSarif(Findings, Run, Texts, Out);
  case Format::GitLab:
    return printGitLab(Findings, Texts, Out);
  case Format::GitHub:
    return printGitHub(Findings, Run, Texts, Out);
  case Format::Html:
    return printHtml(Findings, Run, Texts, Out);
  case Format::Mermaid:
    return printMermaid(Run, Out);
  }
}

llvm::Error writeReport(const Request &Asked, const ProjectLoader &Loaded,
                        const RunResults &Found, const RunDescription &Run,
                        ProjectAnalysis &Analysis) {
  std::string Report;
  llvm::raw_string_ostream ForFile(Report);
  llvm::raw_ostream &Out = Asked.Output.empty()
                               ? static_cast<llvm::raw_ostream &>(llvm::outs())
                               : ForFile;
  const auto IsWanted = [&](StringRef File) { return Loaded.isWanted(File); };
  if (Asked.Dumped == Dump::Facts) {
    llvm::Expected<const Program &> Facts = Analysis.program();
    if (!Facts)
      return Facts.takeError();
    dumpFacts(*Facts, IsWanted, Analysis.Texts, Out);
  } else if (Asked.Dumped == Dump::Ledger) {
    dumpLedger(Found.Entries, IsWanted, Analysis.Texts, Out);
  } else if (Asked.Dumped == Dump::Tasks) {
    for (const TaskDescription &Next : Found.Tasks)
      if (IsWanted(Next.At.File))
        printExplanation(Next.Lines, Analysis.Texts, Out);
  } else {
    printReport(Asked.ReportFormat, Found.Findings, Run, Analysis.Texts, Out);
  }

  const bool IsText =
      Asked.ReportFormat == Format::Text && Asked.Dumped == Dump::Nothing;
  // Also print text to stdout, so that a CI job's log shows why it failed.
  if (!IsText && !Asked.Output.empty())
    printText(Found.Findings, Analysis.Texts, llvm::outs());
  if (Asked.ListUndecided)
    printUndecided(Run.Covered, Analysis.Texts,
                   IsText                 ? Out
                   : Asked.Output.empty() ? llvm::errs()
                                          : llvm::outs());
  if (Asked.Output.empty())
    return llvm::Error::success();
  if (llvm::Error Problem = writeWhole(Asked.Output, ForFile.str()))
    return failure("cannot write the report: " +
                   llvm::toString(std::move(Problem)));
  return llvm::Error::success();
}

void writeFailureReport(const Request &Asked, StringRef Problem) {
  if (Asked.Output.empty() || isStream(Asked.Output))
    return;
  if (Asked.ReportFormat != Format::Sarif) {
    llvm::sys::fs::remove(Asked.Output);
    return;
  }
  std::string Report;
  llvm::raw_string_ostream Out(Report);
  SourceTexts None("");
  printSarif(
      {},
      {toolVersion(), allChecks(), /*IsComplete=*/false, {{{}, Problem.str()}}},
      None, Out);
  // Ignore a write error, since the run's own error matters more.
  llvm::consumeError(writeWhole(Asked.Output, Out.str()));
}

} // namespace lifecycle

#include "runner/Publish.h"
#include "report/Dump.h"
#include "report/Text.h"
#include "report/WholeFile.h"
#include "runner/Version.h"
#include "support/Failure.h"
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

llvm::Error publish(const Request &Asked, const Survey &Taken,
                    const Results &Found, const RunDescription &Run,
                    Judgement &Judge) {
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
    printReport(Asked.ReportFormat, Found.Findings, Run, Judge.Texts, Out);
  }

  const bool IsText =
      Asked.ReportFormat == Format::Text && Asked.Dumped == Dump::Nothing;
  // A job's log should say why it failed.
  if (!IsText && !Asked.Output.empty())
    printText(Found.Findings, Judge.Texts, llvm::outs());
  if (Asked.ListUndecided)
    printUndecided(Run.Covered, Judge.Texts,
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

void publishFailure(const Request &Asked, StringRef Problem) {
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
  // The run's own error is the one to show.
  llvm::consumeError(writeWhole(Asked.Output, Out.str()));
}

} // namespace lifecycle

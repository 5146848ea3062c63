#include "runner/cli/Outcome.h"
#include "driver/Explanation.h"
#include "report/Baseline.h"
#include "report/Text.h"
#include "runner/Messages.h"
#include "runner/Version.h"
#include "runner/cli/ReportOutput.h"
#include "runner/fixes/FixVerifier.h"
#include "runner/project/UnusedNoLint.h"
#include "support/Failure.h"
#include "support/WholeFile.h"
#include "llvm/Support/Format.h"

namespace lifecycle {

static llvm::Expected<ShownResults> findAll(const Request &Asked,
                                            ProjectAnalysis &Analysis) {
  llvm::Expected<ShownResults> Found = Analysis.review(
      Asked.Dumped == Dump::Ledger || Asked.Dumped == Dump::Tasks);
  if (!Found)
    return Found.takeError();
  for (const Note &Warning : Found->Warnings)
    warn() << Warning.At.File << ':' << Analysis.Texts.locate(Warning.At).Line
           << ": " << Warning.Text << '\n';
  return Found;
}

static RunDescription describeRun(const ProjectLoader &Loaded,
                                  const ShownResults &Found) {
  RunDescription Run{toolVersion(), allChecks(),
                     Loaded.failures() + Loaded.Gone == 0 &&
                         Found.Warnings.empty(),
                     Found.Warnings, Found.Statuses};
  for (const Source &Next : Loaded.Sources)
    if (!Next.Parsed.Errors.empty())
      Run.Gaps.push_back(
          {{Next.Work.File},
           "it did not parse: " +
               StringRef(Next.Parsed.Errors).split('\n').first.str()});
  for (const Source &Next : Loaded.Sources)
    if (Next.Parsed.brokenFunctions() != 0 && Loaded.isReported(Next.Work.File))
      Run.Gaps.push_back(
          {{Next.Work.File},
           "it parsed only in part: " + Next.Parsed.FirstToleratedError});
  if (Loaded.Read) {
    Run.Functions = Loaded.Read->Functions;
    Run.IsComplete &= Run.Functions->broken() == 0;
  }
  for (const auto &[File, Why] : Loaded.Skipped)
    Run.Gaps.push_back({{File}, "it " + Why});

  llvm::DenseMap<StringRef, bool> Counted;
  Run.Covered = Coverage(Found.Statuses, [&](StringRef File) {
    const auto [Entry, IsNew] = Counted.try_emplace(File);
    if (IsNew)
      Entry->second = Loaded.isReported(File) && Loaded.isWanted(File);
    return Entry->second;
  });
  Run.Files = Loaded.Sources.size();
  Run.NotParsed = Loaded.failures();
  Run.Skipped = Loaded.Skipped.size() + Loaded.OfOtherPlatforms;
  Run.GapsAreAllowed = !Loaded.hasFailed();
  Run.Pedantic = Found.Pedantic.size();
  Run.HiddenByFilters = Found.HiddenByFilters;
  Run.HiddenByNoLint = Found.HiddenByNoLint;
  return Run;
}

static std::string describeCoverage(const RunDescription &Run) {
  std::string Text = "; " + Run.Covered.summary();
  if (Run.Pedantic != 0)
    Text += "; " + std::to_string(Run.Pedantic) + " more with --pedantic";
  if (Run.HiddenByFilters != 0)
    Text += "; " + std::to_string(Run.HiddenByFilters) + " hidden by filters";
  if (Run.HiddenByNoLint != 0)
    Text += "; " + std::to_string(Run.HiddenByNoLint) + " hidden by NOLINT";
  return Text;
}

llvm::Expected<Outcome> report(const Request &Asked,
                               const ProjectLoader &Loaded,
                               ProjectAnalysis &Analysis,
                               std::vector<Identity> Baseline,
                               const MergeBase *Base) {
  llvm::Expected<ShownResults> Found = findAll(Asked, Analysis);
  if (!Found)
    return Found.takeError();
  std::vector<Finding> &Findings = Found->Findings;
  if (Asked.UnusedNoLint)
    llvm::append_range(Findings,
                       findUnusedNoLint(Loaded, *Found, Analysis.Texts));
  // Compare with the merge base before applying the baseline, so that each old
  // finding is paired with its own counterpart.
  std::vector<Finding> NewFindings = Findings;
  if (Base) {
    auto Old = Base->findings(Loaded, Asked.Threads);
    if (!Old)
      return Old.takeError();
    subtractBaseline(*Old, NewFindings, Found->Statuses, Analysis.Texts);
  }
  const size_t WithExcused = Findings.size();
  subtractBaseline(Baseline, Findings, Found->Statuses, Analysis.Texts);
  const size_t Excused = WithExcused - Findings.size();
  const size_t NotNew = std::erase_if(Findings, [&](const Finding &F) {
    return Base && llvm::none_of(NewFindings, [&](const Finding &New) {
             return New.At == F.At && New.Message == F.Message;
           });
  });
  // An entry is not stale while its fault still exists, even if it is hidden.
  subtractBaseline(Baseline, Found->Pedantic, Found->Statuses, Analysis.Texts);
  const auto IsUnwanted = [&](const Finding &F) { return !Loaded.isWanted(F); };
  Found->HiddenByFilters += std::erase_if(Findings, IsUnwanted);
  std::erase_if(Found->Pedantic, IsUnwanted);
  RunDescription Run = describeRun(Loaded, *Found);
  Run.InBaseline = Excused;
  std::vector<Check> Checks = allChecks().vec();
  if (Asked.UnusedNoLint)
    Checks.push_back(unusedNoLintCheck());
  Run.Checks = Checks;
  if (llvm::Error Problem = writeReport(Asked, Loaded, *Found, Run, Analysis))
    return Problem;
  llvm::outs().flush();

  Outcome Result{counted(Findings.size(), "finding"), !Findings.empty(),
                 describeCoverage(Run)};
  if (const double Decided = Run.Covered.percentDecided();
      Decided < Asked.LeastDecided) {
    complain() << llvm::format("%.1f%% of the resources are decided, and "
                               "--min-decided asks for %g%%",
                               Decided, Asked.LeastDecided)
               << "; --undecided lists the rest\n";
    Result.Fails = true;
  }
  if (Base)
    Result.Summary += ", " + std::to_string(NotNew) + " more that " +
                      Asked.Since + " has too";
  if (!Asked.Baseline.empty() || Loaded.Config->namesBaseline())
    Result.Summary += ", " + std::to_string(Run.InBaseline) +
                      " in the baseline, " + std::to_string(Baseline.size()) +
                      (Baseline.size() == 1 ? " stale baseline entry"
                                            : " stale baseline entries");
  // No fix is known to be safe if part of the program was not parsed.
  if (Asked.ApplyFixes && !Loaded.hasFailed()) {
    llvm::Expected<size_t> Applied =
        applySafeFixes(Findings, Loaded, Analysis.Texts, Asked.Threads);
    if (!Applied)
      return Applied.takeError();
    Result.Summary += ", " + std::to_string(*Applied) + " fixed";
  }
  return Result;
}

llvm::Expected<Outcome> recordBaseline(const Request &Asked,
                                       const ProjectLoader &Loaded,
                                       ProjectAnalysis &Analysis) {
  // The baseline would lack the findings of the files that did not parse.
  if (Loaded.hasFailed())
    return Outcome{"no baseline written"};
  llvm::Expected<ShownResults> Found = findAll(Asked, Analysis);
  if (!Found)
    return Found.takeError();
  if (llvm::Error Problem = writeWhole(
          Asked.NewBaseline, writeBaseline(Found->Findings, Analysis.Texts)))
    return failure("cannot write the baseline: " +
                   llvm::toString(std::move(Problem)));
  return Outcome{counted(Found->Findings.size(), "finding") + " written to " +
                     Asked.NewBaseline,
                 false, describeCoverage(describeRun(Loaded, *Found))};
}

llvm::Expected<Outcome> explainClass(const Request &Asked,
                                     const ProjectLoader &Loaded,
                                     ProjectAnalysis &Analysis) {
  llvm::Expected<const Program &> Facts = Analysis.program();
  if (!Facts)
    return Facts.takeError();
  const auto OptionsFor = [&](StringRef File) -> const Settings & {
    const auto Reader = llvm::find_if(
        Loaded.Sources, [&](const Source &S) { return S.reads(File); });
    return *(Reader == Loaded.Sources.end() ? Loaded.Sources.front() : *Reader)
                .Configured->Options;
  };
  const std::vector<Note> Lines =
      explain(*Facts, Asked.Explain, Asked.Dumped == Dump::Events, OptionsFor);
  if (Lines.empty())
    return failure("no class or other owner in the project is named '" +
                   Asked.Explain + "'");
  printExplanation(Lines, Analysis.Texts, llvm::outs());
  return Outcome{"explained"};
}

} // namespace lifecycle

#include "runner/project/ProjectAnalysis.h"
#include "facts/Archive.h"
#include "runner/cache/ResultArchive.h"
#include "support/Failure.h"
#include "support/Threads.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/xxhash.h"

namespace lifecycle {

ProjectAnalysis::ProjectAnalysis(const ProjectLoader &Loaded, unsigned Threads,
                                 bool ShowsAll)
    : Texts(Loaded.Project.root(), Loaded.Project.Unsaved), Loaded(Loaded),
      Threads(Threads), ShowsAll(ShowsAll),
      Variants(findVariants(Loaded.Sources)) {
  for (const Source &Next : Loaded.Sources) {
    // Fixes depend on the text as well.
    uint64_t Sum = llvm::xxHash64(Next.Parsed.Facts);
    for (const auto &Input : Next.Parsed.Inputs)
      Sum += Input.second;
    Contents += std::to_string(Sum) + ' ';
  }
}

llvm::Expected<const Program &> ProjectAnalysis::link(size_t Variant) {
  if (const auto Known = Linked.find(Variant); Known != Linked.end())
    return Known->second;
  const LinkOrder &Order = Variants[Variant];
  // Of the units that share a record, only the first reads it.
  std::vector<std::vector<RecordKey>> Keys(Order.size());
  forEachInParallel(Order.size(), Threads, [&](size_t I, unsigned) {
    Keys[I] = readKeys(Order[I]->Parsed.Facts);
  });
  llvm::DenseMap<RecordKey, size_t> FirstUnit;
  for (size_t I = 0; I < Order.size(); ++I)
    for (const RecordKey Key : Keys[I])
      FirstUnit.try_emplace(Key, I);

  std::vector<std::unique_ptr<Unit>> Units(Order.size());
  forEachInParallel(Order.size(), Threads, [&](size_t I, unsigned) {
    Units[I] = readUnit(
        Order[I]->Parsed.Facts,
        [&](StringRef Text) { return Loaded.Project.toLocal(Text); },
        [&](RecordKey Key) { return FirstUnit.lookup(Key) == I; });
  });
  for (size_t I = 0; I < Order.size(); ++I)
    if (!Units[I])
      return failure("the facts of " + Order[I]->Work.File +
                     " cannot be read back; run with --no-cache");
  return Linked.try_emplace(Variant, std::move(Units), Threads).first->second;
}

llvm::Expected<RunResults> ProjectAnalysis::check(size_t Variant,
                                                  const Settings &Options,
                                                  const ConfigGroup &Readers,
                                                  bool KeepResultLines) {
  const std::string Bucket = Options.Origin + std::to_string(Variant);
  const bool OnlyAuxiliary = Loaded.asksForAuxiliaryCode();
  const uint64_t Key = llvm::xxHash64(Contents) + Readers.hash(Loaded.Project) +
                       ShowsAll + (OnlyAuxiliary ? 2 : 0);
  // The cache holds findings and statuses, not result lines.
  if (Loaded.Store && !KeepResultLines)
    if (const auto Bytes = Loaded.Store->loadVerdict(Bucket, Key))
      if (auto Found = readResults(*Bytes, Loaded.Project, Strings))
        return std::move(*Found);

  llvm::Expected<const Program &> Facts = link(Variant);
  if (!Facts)
    return Facts.takeError();
  std::mutex Guard;
  const auto TextOf = [&](StringRef File) {
    const std::lock_guard Hold(Guard);
    return Texts.contentOf(File);
  };
  const auto IsRead = [&](StringRef File) { return Readers.reads(File); };
  const auto IsAuxiliary = [&](StringRef File) {
    return !OnlyAuxiliary && Loaded.isAuxiliary(File);
  };
  std::optional<CachedResults> Known;
  if (Loaded.Store && !KeepResultLines)
    Known = readCachedResults(Loaded.Store->loadCachedResults(Bucket),
                              Loaded.Project, Strings);
  RunResults Found = runChecks(
      *Facts, Options, TextOf,
      {IsRead, Threads, /*KeepStatuses=*/true, KeepResultLines && Variant == 0,
       Known ? &*Known : nullptr, /*KeepIgnored=*/ShowsAll, IsAuxiliary});
  const std::string Bytes = writeResults(Found, Loaded.Project);
  // An unwritable cache was already reported when the facts were stored.
  if (Loaded.Store)
    llvm::consumeError(Loaded.Store->storeVerdict(Bucket, Key, Bytes));
  if (Known && Known->Reused != Known->OfRoots.size())
    llvm::consumeError(Loaded.Store->storeCachedResults(
        Bucket, writeCachedResults(*Known, Loaded.Project)));
  if (Variant == 0)
    return Found;
  // Only the first variant is kept in memory.
  Linked.erase(Variant);
  return *readResults(Bytes, Loaded.Project, Strings);
}

llvm::Error ProjectAnalysis::admit(RunResults Part, const Settings &Options,
                                   const ConfigGroup &Readers,
                                   ShownResults &All) {
  llvm::append_range(All.Entries, Part.Entries);
  llvm::append_range(All.Tasks, Part.Tasks);
  std::move(Part.Statuses.begin(), Part.Statuses.end(),
            std::back_inserter(All.Statuses));
  for (Note &Next : Part.Warnings)
    if (Loaded.isReported(Next.At.File) &&
        llvm::none_of(All.Warnings,
                      [&](const Note &Old) { return Old.At == Next.At; }))
      All.Warnings.push_back(std::move(Next));
  const bool ShowsPedantic =
      ShowsAll || Options.Pedantic || Loaded.showsPedantic();
  for (Finding &Found : Part.Findings) {
    auto Verdict = ShowsAll ? Configuration::Warning
                   : Loaded.isReported(Found.At.File)
                       ? Readers.judge(Found, *Loaded.Config)
                       : Configuration::Filtered;
    if (!Verdict)
      return Verdict.takeError();
    Configuration::Verdict &Best = Seen[{
        realPath(Found.At.File), Found.At.Offset, Found.Check, Found.Message}];
    Found.IsError = *Verdict == Configuration::Error;
    if (Best < Configuration::Warning && *Verdict >= Configuration::Warning)
      (Found.isPedantic() && !ShowsPedantic ? All.Pedantic : All.Findings)
          .push_back(std::move(Found));
    Best = std::max(Best, *Verdict);
  }
  return llvm::Error::success();
}

llvm::Expected<ShownResults> ProjectAnalysis::review(bool KeepResultLines) {
  llvm::MapVector<const Settings *, ConfigGroup> ByOptions;
  for (const Source *Next : Variants.front())
    if (ShowsAll || Next->Configured->EnablesAnyCheck)
      ByOptions[Next->Configured->Options].add(*Next);

  ShownResults All;
  Seen.clear();
  for (size_t Variant = 0; Variant < Variants.size(); ++Variant) {
    for (const auto &[Options, Readers] : ByOptions) {
      llvm::Expected<RunResults> Part =
          check(Variant, *Options, Readers, KeepResultLines);
      if (!Part)
        return Part.takeError();
      if (llvm::Error Problem = admit(std::move(*Part), *Options, Readers, All))
        return Problem;
    }
  }
  for (const auto &[File, Offset, Check, Message] :
       llvm::make_first_range(Seen))
    All.Everywhere.push_back({File, Offset, Check});
  All.HiddenByFilters =
      llvm::count(llvm::make_second_range(Seen), Configuration::Filtered);
  All.HiddenByNoLint =
      llvm::count(llvm::make_second_range(Seen), Configuration::Suppressed);
  llvm::sort(All.Findings, [](const Finding &A, const Finding &B) {
    return std::tie(A.At, A.Check, A.Message) <
           std::tie(B.At, B.Check, B.Message);
  });
  return All;
}

} // namespace lifecycle

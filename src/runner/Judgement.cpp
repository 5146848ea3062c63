#include "runner/Judgement.h"
#include "facts/Archive.h"
#include "runner/Verdicts.h"
#include "support/Failure.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/xxhash.h"
#include <set>

namespace lifecycle {

Judgement::Judgement(Survey &Taken, unsigned Threads)
    : Texts(Taken.Project.root()), Taken(Taken), Threads(Threads) {
  for (const Source &Next : Taken.Sources) {
    // Fixes depend on the text as well.
    uint64_t Sum = llvm::xxHash64(Next.Parsed.Facts);
    for (const auto &Input : Next.Parsed.Inputs)
      Sum += Input.second;
    Contents += std::to_string(Sum) + ' ';
  }
}

llvm::Expected<const Program &> Judgement::program() {
  if (Linked)
    return *Linked;
  std::vector<std::unique_ptr<Unit>> Units;
  llvm::DenseSet<std::tuple<uint64_t, uint32_t, StringRef, unsigned>> Defined;
  for (Source &Next : Taken.Sources) {
    if (!Next.Parsed.Errors.empty())
      continue;
    Units.push_back(readUnit(
        std::exchange(Next.Parsed.Facts, {}),
        [&](StringRef Text) { return Taken.Project.toLocal(Text); },
        [&](const Symbol &Name, Location At, bool IsWeak) {
          return Defined.insert({Name.Id, At.Offset, At.File, IsWeak}).second;
        }));
    if (!Units.back())
      return failure("the facts of " + Next.Work.File +
                     " cannot be read back; run with --no-cache");
  }
  return Linked.emplace(std::move(Units));
}

/// The sources that share one set of options.
class Judgement::Readership {
public:
  void add(const Source &New) {
    for (const auto &Input : New.Parsed.Inputs) {
      auto &Readers = ByFile[Input.first];
      // One source of each directory stands for the rest, beside the file
      // itself.
      if (Input.first == New.Work.File)
        Readers.insert(Readers.begin(), &New);
      else if (llvm::none_of(Readers, [&](const Source *Old) {
                 return Old->Configured == New.Configured;
               }))
        Readers.push_back(&New);
    }
  }

  bool reads(StringRef File) const { return ByFile.count(File); }

  /// The same for the same files, in any order and in any checkout.
  uint64_t hash(const Workspace &Project) const {
    uint64_t Sum = 0;
    for (const auto &Entry : ByFile)
      Sum += llvm::xxHash64(Project.toPortable(Entry.getKey()));
    return Sum;
  }

  /// It shows if clang-tidy would show it for any source that has a part in it.
  llvm::Expected<Configuration::Verdict> judge(const Finding &Found,
                                               Configuration &Config) const {
    std::vector<const Source *> Readers = ByFile.lookup(Found.At.File);
    const bool InHeader =
        !Readers.empty() && Readers.front()->Work.File != Found.At.File;
    for (const Note &Next : InHeader ? Found.Notes : std::vector<Note>())
      if (const auto Own = ByFile.find(Next.At.File);
          Own != ByFile.end() && Own->second.front()->reads(Found.At.File))
        Readers.push_back(Own->second.front());
    Configuration::Verdict Worst = Configuration::Hidden;
    for (const Source *Reader : Readers) {
      auto Next = Config.judge(Found, Reader->Work.File);
      if (!Next)
        return Next.takeError();
      Worst = std::max(Worst, *Next);
    }
    return Worst;
  }

private:
  llvm::StringMap<std::vector<const Source *>> ByFile;
};

llvm::Expected<Results> Judgement::check(const Settings &Options,
                                         const Readership &Readers,
                                         bool KeepLedger) {
  const uint64_t Key = llvm::xxHash64(Contents) + Readers.hash(Taken.Project);
  // The cache holds findings, not ledgers.
  if (Taken.Store && !KeepLedger)
    if (const auto Bytes = Taken.Store->loadVerdict(Options.Origin, Key))
      if (auto Found = readResults(*Bytes, Taken.Project, Strings))
        return std::move(*Found);
  llvm::Expected<const Program &> Facts = program();
  if (!Facts)
    return Facts.takeError();
  std::mutex Guard;
  const auto TextOf = [&](StringRef File) {
    const std::lock_guard Hold(Guard);
    return Texts.contentOf(File);
  };
  const auto IsRead = [&](StringRef File) { return Readers.reads(File); };
  Results Found =
      runChecks(*Facts, Options, TextOf, {IsRead, Threads, KeepLedger});
  // A cache that cannot be written has been reported with the facts.
  if (Taken.Store)
    llvm::consumeError(Taken.Store->storeVerdict(
        Options.Origin, Key, writeResults(Found, Taken.Project)));
  return Found;
}

llvm::Expected<Results> Judgement::results(bool KeepLedger) {
  llvm::MapVector<const Settings *, Readership> ByOptions;
  for (const Source &Next : Taken.Sources)
    if (Next.Parsed.Errors.empty() && Next.Configured->EnablesAnyCheck)
      ByOptions[Next.Configured->Options].add(Next);

  Results All;
  std::set<std::tuple<Location, StringRef, std::string>> Shown;
  for (const auto &Entry : ByOptions) {
    const Readership &Readers = Entry.second;
    Results Part;
    if (llvm::Error Problem =
            check(*Entry.first, Readers, KeepLedger).moveInto(Part))
      return Problem;
    llvm::append_range(All.Entries, Part.Entries);
    for (Note &Next : Part.Warnings)
      if (Shown.emplace(Next.At, "", Next.Text).second)
        All.Warnings.push_back(std::move(Next));
    for (Finding &Found : Part.Findings) {
      auto Verdict = Taken.Project.isOwn(Found.At.File)
                         ? Readers.judge(Found, *Taken.Config)
                         : Configuration::Hidden;
      if (!Verdict)
        return Verdict.takeError();
      Found.IsError = *Verdict == Configuration::Error;
      if (*Verdict != Configuration::Hidden &&
          Shown.emplace(Found.At, Found.Check, Found.Message).second)
        All.Findings.push_back(std::move(Found));
    }
  }
  llvm::sort(All.Findings, [](const Finding &A, const Finding &B) {
    return std::tie(A.At, A.Check, A.Message) <
           std::tie(B.At, B.Check, B.Message);
  });
  return All;
}

} // namespace lifecycle

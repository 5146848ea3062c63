#include "runner/Judgement.h"
#include "facts/Archive.h"
#include "facts/Failure.h"
#include "llvm/ADT/MapVector.h"
#include <set>

namespace lifecycle {

llvm::Expected<Program> linkFacts(llvm::MutableArrayRef<Source> Sources,
                                  const Workspace &Project) {
  std::vector<std::unique_ptr<Unit>> Units;
  llvm::DenseSet<std::tuple<uint64_t, uint32_t, StringRef>> Defined;
  for (Source &Next : Sources) {
    if (!Next.Parsed.Errors.empty())
      continue;
    Units.push_back(readUnit(
        std::exchange(Next.Parsed.Facts, {}),
        [&](StringRef Text) { return Project.toLocal(Text); },
        [&](const Symbol &Name, Location At) {
          return Defined.insert({Name.Id, At.Offset, At.File}).second;
        }));
    if (!Units.back())
      return failure("the facts of " + Next.Work.File +
                     " cannot be read back; run with --no-cache");
  }
  return Program(std::move(Units));
}

namespace {

/// The sources that share one set of options.
class Readership {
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

} // namespace

llvm::Expected<Results> judgeProgram(const Program &Facts,
                                     llvm::ArrayRef<Source> Sources,
                                     const Workspace &Project,
                                     Configuration &Config, unsigned Threads) {
  llvm::MapVector<const Settings *, Readership> ByOptions;
  for (const Source &Next : Sources)
    if (Next.Parsed.Errors.empty() && Next.Configured->EnablesAnyCheck)
      ByOptions[Next.Configured->Options].add(Next);

  Results All;
  std::set<std::tuple<Location, StringRef, std::string>> Shown;
  for (const auto &Entry : ByOptions) {
    const Readership &Readers = Entry.second;
    Results Part = runChecks(
        Facts, *Entry.first,
        [&](StringRef File) { return Readers.reads(File); }, Threads);
    for (Note &Next : Part.Skipped)
      if (Shown.emplace(Next.At, "", Next.Text).second)
        All.Skipped.push_back(std::move(Next));
    for (Finding &Found : Part.Findings) {
      auto Verdict = Project.isOwn(Found.At.File) ? Readers.judge(Found, Config)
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

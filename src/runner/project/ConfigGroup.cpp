#include "runner/project/ConfigGroup.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/xxhash.h"

namespace lifecycle {

void ConfigGroup::add(const Source &New) {
  const auto IsAlike = [&](const Source *Old) {
    return Old->Configured == New.Configured;
  };
  for (const auto &Input : New.Parsed.Inputs) {
    auto &Readers = ByFile[Input.first];
    if (!New.Lead.empty() &&
        (Input.first == New.Work.File || llvm::none_of(Readers, IsAlike)))
      Readers.insert(
          Input.first == New.Work.File ? Readers.begin() : Readers.end(), &New);
  }
}

uint64_t ConfigGroup::hash(const Workspace &Project) const {
  uint64_t Sum = 0;
  for (const auto &Entry : ByFile)
    Sum += llvm::xxHash64(Project.toPortable(Entry.getKey()));
  return Sum;
}

llvm::Expected<Configuration::Verdict>
ConfigGroup::judge(const Finding &Found, Configuration &Config) const {
  // A source file is not filtered as a header, even if another one includes it.
  llvm::SetVector<StringRef> Linted;
  if (!isSourceFile(Found.At.File)) {
    for (const Source *Reader : ByFile.lookup(Found.At.File))
      Linted.insert(Reader->Lead);
    for (const Note &Next : Found.Notes)
      for (const Source *Reader : ByFile.lookup(Next.At.File))
        if (Reader->reads(Found.At.File))
          Linted.insert(Reader->Lead);
  }
  if (Linted.empty())
    Linted.insert(Found.At.File);

  Configuration::Verdict Worst = Configuration::Filtered;
  for (const StringRef File : Linted) {
    auto Next = Config.judge(Found, File);
    if (!Next)
      return Next.takeError();
    Worst = std::max(Worst, *Next);
  }
  return Worst;
}

} // namespace lifecycle

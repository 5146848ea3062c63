#include "runner/fixes/ApplyEdits.h"
#include "support/Failure.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/xxhash.h"

namespace lifecycle {

/// Edits at one place keep the order in which they were added.
using FileEdits = std::multimap<uint32_t, const Edit *>;

static bool overlaps(const Edit &New, const FileEdits &Others) {
  return llvm::any_of(llvm::make_second_range(Others), [&](const Edit *Old) {
    return New.At.Offset < Old->At.Offset + Old->Length &&
           Old->At.Offset < New.At.Offset + New.Length;
  });
}

static bool isRepeat(const Edit &New, const FileEdits &Others) {
  return llvm::any_of(llvm::make_second_range(Others), [&](const Edit *Old) {
    return Old->At.Offset == New.At.Offset && Old->Length == New.Length &&
           Old->Text == New.Text;
  });
}

static llvm::Expected<std::string>
rewrite(StringRef File, const FileEdits &Edits, const ProjectLoader &Loaded) {
  const auto Read = llvm::MemoryBuffer::getFile(File);
  if (!Read)
    return llvm::createFileError(File, Read.getError());
  const StringRef Old = (*Read)->getBuffer();
  const uint64_t Hash = llvm::xxHash64(Old);
  for (const Source &Next : Loaded.Sources)
    if (const auto Parsed =
            Next.Parsed.Inputs.find(Edits.begin()->second->At.File);
        Parsed != Next.Parsed.Inputs.end() && Parsed->second != Hash)
      return failure(File + " changed during the run, and was not fixed");

  std::string New;
  uint32_t Copied = 0;
  for (const Edit *Next : llvm::make_second_range(Edits)) {
    New += (Old.slice(Copied, Next->At.Offset) + Next->Text).str();
    Copied = std::max(Copied, Next->At.Offset + Next->Length);
  }
  return New += Old.substr(Copied);
}

/// Keyed by real path, since a header may be reached through several paths.
using AllEdits = std::map<std::string, FileEdits>;

static void addEdits(const Finding &Fixed, AllEdits &To) {
  for (const Edit &Next : Fixed.Edits)
    if (FileEdits &Others = To[realPath(Next.At.File)]; !isRepeat(Next, Others))
      Others.emplace(Next.At.Offset, &Next);
}

std::vector<const Finding *>
findCompatibleFixes(llvm::ArrayRef<const Finding *> Findings) {
  AllEdits ByFile;
  const auto Fits = [&](const Edit &E) {
    return !overlaps(E, ByFile[realPath(E.At.File)]);
  };
  std::vector<const Finding *> Fixable;
  for (const Finding *Found : Findings) {
    if (llvm::all_of(Found->Edits, Fits)) {
      addEdits(*Found, ByFile);
      Fixable.push_back(Found);
    }
  }
  return Fixable;
}

llvm::Expected<Drafts> draftFixes(llvm::ArrayRef<const Finding *> Fixed,
                                  const ProjectLoader &Loaded) {
  AllEdits ByFile;
  for (const Finding *Next : Fixed)
    addEdits(*Next, ByFile);
  Drafts Texts;
  for (const auto &[File, Edits] : ByFile)
    if (llvm::Error Problem =
            rewrite(File, Edits, Loaded).moveInto(Texts[File]))
      return Problem;
  return Texts;
}

} // namespace lifecycle

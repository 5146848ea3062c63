#include "runner/Rewrite.h"
#include "report/WholeFile.h"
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
    return Old->At == New.At && Old->Length == New.Length &&
           Old->Text == New.Text;
  });
}

static llvm::Error rewrite(StringRef File, const FileEdits &Edits,
                           const Survey &Taken) {
  const auto Read = llvm::MemoryBuffer::getFile(File);
  if (!Read)
    return llvm::createFileError(File, Read.getError());
  const StringRef Old = (*Read)->getBuffer();
  const uint64_t Hash = llvm::xxHash64(Old);
  for (const Source &Next : Taken.Sources)
    if (const auto Parsed = Next.Parsed.Inputs.find(File);
        Parsed != Next.Parsed.Inputs.end() && Parsed->second != Hash)
      return failure(File + " changed during the run, and was not fixed");

  std::string New;
  uint32_t Copied = 0;
  for (const Edit *Next : llvm::make_second_range(Edits)) {
    New += (Old.slice(Copied, Next->At.Offset) + Next->Text).str();
    Copied = std::max(Copied, Next->At.Offset + Next->Length);
  }
  New += Old.substr(Copied);
  return writeWhole(File, New);
}

llvm::Expected<size_t> applyFixes(llvm::ArrayRef<Finding> Findings,
                                  const Survey &Taken) {
  std::map<StringRef, FileEdits> ByFile;
  size_t Applied = 0;
  for (const Finding &Found : Findings) {
    if (Found.Edits.empty() || llvm::any_of(Found.Edits, [&](const Edit &E) {
          return !Taken.Project.isOwn(E.At.File) ||
                 overlaps(E, ByFile[E.At.File]);
        }))
      continue;
    ++Applied;
    for (const Edit &Next : Found.Edits)
      if (!isRepeat(Next, ByFile[Next.At.File]))
        ByFile[Next.At.File].emplace(Next.At.Offset, &Next);
  }
  for (const auto &[File, Edits] : ByFile)
    if (!Edits.empty())
      if (llvm::Error Problem = rewrite(File, Edits, Taken))
        return Problem;
  return Applied;
}

} // namespace lifecycle

#include "runner/cache/DiskCache.h"

#include "support/WholeFile.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"
#include <utime.h>

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

namespace lifecycle {

using llvm::StringRef;

/// How many entries a bucket keeps under other keys, such as for earlier flags.
constexpr size_t MostUnused = 8;

namespace {

struct Stored {
  llvm::sys::TimePoint<> LastUsed;
  std::string Path;
  uint64_t Size = 0;

  bool operator<(const Stored &Other) const {
    return std::tie(Other.LastUsed, Path) < std::tie(LastUsed, Other.Path);
  }
};

} // namespace

static std::string nameFor(StringRef Bytes) {
  return llvm::formatv("{0:x-16}", llvm::xxHash64(Bytes));
}

/// Whether \p Name is one result of nameFor(), or two with a hyphen between.
static bool isOurName(StringRef Name) {
  const auto IsHash = [](StringRef Part) {
    return Part.size() == 16 &&
           Part.find_first_not_of("0123456789abcdef") == StringRef::npos;
  };
  const auto [First, Second] = Name.split('-');
  return IsHash(Name) || (IsHash(First) && IsHash(Second));
}

/// Lists the cache's files, last used first. Ignores the user's own files.
static std::vector<Stored> listOurs(StringRef Directory) {
  std::vector<Stored> Found;
  std::error_code Failed;
  for (fs::directory_iterator Entry(Directory, Failed), End;
       Entry != End && !Failed; Entry.increment(Failed))
    if (const auto Status = Entry->status();
        Status && isOurName(path::filename(Entry->path())))
      Found.push_back({Status->getLastModificationTime(), Entry->path(),
                       Status->getSize()});
  llvm::sort(Found);
  return Found;
}

DiskCache::~DiskCache() {
  if (!HasGrown)
    return;
  std::vector<Stored> All;
  for (const Stored &Bucket : listOurs(Directory))
    llvm::append_range(All, listOurs(Bucket.Path));
  llvm::sort(All);
  uint64_t Total = 0;
  for (const Stored &Entry : All) {
    Total += Entry.Size;
    if (Total <= MostBytes)
      continue;
    fs::remove(Entry.Path);
    // This fails, as it should, unless the bucket is empty now.
    fs::remove(path::parent_path(Entry.Path));
  }
}

void DiskCache::find(const Slot &Where,
                     llvm::function_ref<bool(StringRef)> Takes) {
  const std::string Home = Directory + "/" + nameFor(Where.Bucket);
  const std::string Prefix = Home + "/" + nameFor(Where.Key) + "-";
  for (const Stored &Entry : listOurs(Home)) {
    if (!Entry.Path.starts_with(Prefix))
      continue;
    // An entry is named after its hash, so a mismatch reveals corruption.
    const auto Text = llvm::MemoryBuffer::getFile(Entry.Path);
    if (!Text || Entry.Path != Prefix + nameFor((*Text)->getBuffer()) ||
        !Takes((*Text)->getBuffer()))
      continue;
    utime(Entry.Path.c_str(), nullptr);
    const std::lock_guard Hold(Guard);
    Used.insert(Entry.Path);
    return;
  }
}

void DiskCache::makeRoom(const std::string &Home, StringRef Prefix,
                         size_t States) {
  size_t Alike = 0;
  size_t Unused = 0;
  for (const Stored &Entry : listOurs(Home))
    if (Entry.Path.starts_with(Prefix)
            ? ++Alike >= States
            : !Used.contains(Entry.Path) && ++Unused > MostUnused)
      fs::remove(Entry.Path);
}

llvm::Error DiskCache::add(const Slot &Where, StringRef Entry) {
  const std::string Home = Directory + "/" + nameFor(Where.Bucket);
  const std::string Prefix = Home + "/" + nameFor(Where.Key) + "-";
  const std::string Path = Prefix + nameFor(Entry);
  const std::lock_guard Hold(Guard);
  if (const std::error_code Failed = fs::create_directories(Home))
    return llvm::createFileError(Directory, Failed);
  // The cache may lie among the project's files, so hide it from Git.
  if (!fs::exists(Directory + "/.gitignore") &&
      path::filename(Directory) == DefaultCacheName)
    llvm::consumeError(writeWhole(Directory + "/.gitignore", "*\n"));
  makeRoom(Home, Prefix, Where.States);
  HasGrown = true;
  Used.insert(Path);
  return writeWhole(Path, Entry);
}

} // namespace lifecycle

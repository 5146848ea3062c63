// Each input goes to all the readers, past the hash that would refuse it.

#include "facts/Archive.h"
#include "runner/cache/Cache.h"
#include "runner/cache/ResultArchive.h"

using namespace lifecycle;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) {
  const StringRef Bytes(Data, Size);
  static const Workspace Project("", {absolutePath("main.cpp")});

  // An entry names files to read: keep them within the working directory.
  if (!Bytes.contains('/'))
    Cache("", 0, Project).decode(Bytes);

  const auto Local = [](StringRef Text) { return Project.toLocal(Text); };
  readKeys(Bytes);
  for (const bool IsWanted : {true, false})
    readUnit(Bytes, Local, [&](RecordKey) { return IsWanted; });

  llvm::BumpPtrAllocator Memory;
  llvm::UniqueStringSaver Strings(Memory);
  readResults(Bytes, Project, Strings);
  readCachedResults(Bytes, Project, Strings);
  return 0;
}

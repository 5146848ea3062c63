#include "runner/Cache.h"
#include "report/WholeFile.h"
#include "runner/Version.h"
#include "support/Bytes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

namespace fs = llvm::sys::fs;

namespace lifecycle {

/// Enough to go back and forth between a few branches.
constexpr size_t EntriesPerJob = 4;

static std::string nameFor(StringRef Bytes) {
  return llvm::utohexstr(llvm::xxHash64(Bytes));
}

static std::vector<std::string> newestFirst(StringRef Directory) {
  std::vector<std::pair<llvm::sys::TimePoint<>, std::string>> Dated;
  std::error_code Failed;
  for (fs::directory_iterator Entry(Directory, Failed), End;
       Entry != End && !Failed; Entry.increment(Failed))
    if (const auto Status = Entry->status())
      Dated.emplace_back(Status->getLastModificationTime(), Entry->path());
  llvm::sort(Dated, std::greater());
  std::vector<std::string> Paths;
  for (auto &Entry : Dated)
    Paths.push_back(std::move(Entry.second));
  return Paths;
}

std::string Cache::directoryOf(const Job &Work,
                               const LibraryHints &Hints) const {
  ByteWriter Key;
  Key.text(extractorFingerprint());
  Key.text(llvmVersion());
  for (const char *Variable : {"CPATH", "CPLUS_INCLUDE_PATH"})
    Key.text(
        Project.toPortable(std::getenv(Variable) ? std::getenv(Variable) : ""));
  for (const auto &List :
       {Hints.Prefixes, Hints.VersionMacros, Hints.GccOnlyMacros})
    Key.text(llvm::join(List, " "));
  Key.text(Project.toPortable(Work.File));
  Key.text(Project.toPortable(Work.Directory));
  for (const std::string &Flag : Work.Flags)
    Key.text(Project.toPortable(Flag));
  return Directory + "/" + nameFor(Key.Bytes);
}

const Cache::FileState &Cache::stateOf(StringRef PortablePath) {
  const auto [Entry, IsNew] = States.try_emplace(PortablePath);
  FileState &State = Entry->second;
  if (IsNew) {
    State.Path = Project.toLocal(PortablePath);
    State.Exists = fs::exists(State.Path);
    if (const auto Draft = Project.Unsaved.empty()
                               ? Project.Unsaved.end()
                               : Project.Unsaved.find(realPath(State.Path));
        Draft != Project.Unsaved.end())
      State.Hash = llvm::xxHash64(Draft->second);
    else if (fs::is_regular_file(State.Path))
      if (const auto Text = llvm::MemoryBuffer::getFile(State.Path))
        State.Hash = llvm::xxHash64((*Text)->getBuffer());
  }
  return State;
}

std::optional<ParsedUnit> Cache::decode(StringRef Entry) {
  const std::lock_guard Hold(StatesGuard);
  ByteReader In{Entry};
  ParsedUnit Found;
  for (size_t Left = In.count(); Left != 0; --Left) {
    const FileState &Now = stateOf(In.text());
    if (!Now.Exists || Now.Hash != In.number())
      return std::nullopt;
    Found.Inputs.emplace_hint(Found.Inputs.end(), Now.Path, Now.Hash);
  }
  for (size_t Left = In.count(); Left != 0; --Left)
    if (stateOf(In.text()).Exists)
      return std::nullopt;
  Found.Facts = In.text().str();
  return In.Failed ? std::nullopt : std::optional(std::move(Found));
}

/// An entry is named by its hash, which shows any damage.
static std::unique_ptr<llvm::MemoryBuffer> readIntact(StringRef Path) {
  auto Entry = llvm::MemoryBuffer::getFile(Path);
  if (!Entry ||
      nameFor((*Entry)->getBuffer()) != llvm::sys::path::filename(Path))
    return nullptr;
  return std::move(*Entry);
}

std::optional<ParsedUnit> Cache::load(const Job &Work,
                                      const LibraryHints &Hints) {
  for (const std::string &Path : newestFirst(directoryOf(Work, Hints)))
    if (const auto Entry = readIntact(Path))
      if (std::optional<ParsedUnit> Found = decode(Entry->getBuffer()))
        return Found;
  return std::nullopt;
}

llvm::Error Cache::store(const Job &Work, const LibraryHints &Hints,
                         const ParsedUnit &Parsed) const {
  ByteWriter Out;
  Out.number(Parsed.Inputs.size());
  for (const auto &[Path, Hash] : Parsed.Inputs) {
    Out.text(Project.toPortable(Path));
    Out.number(Hash);
  }
  Out.number(Parsed.Absent.size());
  for (const std::string &Path : Parsed.Absent)
    Out.text(Project.toPortable(Path));
  Out.text(Parsed.Facts);
  return add(directoryOf(Work, Hints), Out.Bytes);
}

std::string Cache::verdictsUnder(const std::string &Options) const {
  return Directory + "/verdicts-" + nameFor(sourceFingerprint() + Options);
}

std::optional<std::string> Cache::loadVerdict(const std::string &Options,
                                              uint64_t Program) const {
  for (const std::string &Path : newestFirst(verdictsUnder(Options)))
    if (const auto Entry = readIntact(Path))
      if (ByteReader In{Entry->getBuffer()}; In.number() == Program)
        return In.Rest.str();
  return std::nullopt;
}

llvm::Error Cache::storeVerdict(const std::string &Options, uint64_t Program,
                                StringRef Verdict) const {
  ByteWriter Out;
  Out.number(Program);
  Out.Bytes += Verdict;
  return add(verdictsUnder(Options), Out.Bytes);
}

llvm::Error Cache::add(const std::string &Home, StringRef Entry) const {
  if (const std::error_code Failed = fs::create_directories(Home))
    return llvm::createFileError(Directory, Failed);
  const std::vector<std::string> Older = newestFirst(Home);
  for (size_t I = EntriesPerJob - 1; I < Older.size(); ++I)
    fs::remove(Older[I]);
  // With a database in the project's root, the cache lies among its files.
  if (!fs::exists(Directory + "/.gitignore") &&
      llvm::sys::path::filename(Directory) == DefaultCacheName)
    llvm::consumeError(writeWhole(Directory + "/.gitignore", "*\n"));
  return writeWhole(Home + "/" + nameFor(Entry), Entry);
}

} // namespace lifecycle

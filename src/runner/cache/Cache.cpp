#include "runner/cache/Cache.h"
#include "extract/Extract.h"
#include "runner/Version.h"
#include "support/Bytes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/xxhash.h"

namespace fs = llvm::sys::fs;

namespace lifecycle {

/// Enough to go back and forth between a few branches.
constexpr size_t StatesKept = 4;

/// The environment variables that Clang's driver uses to find headers.
constexpr const char *SearchPathVariables[] = {
    "CPATH",   "C_INCLUDE_PATH",   "CPLUS_INCLUDE_PATH",
    "INCLUDE", "EXTERNAL_INCLUDE", "SDKROOT"};

DiskCache::Slot Cache::slotOf(const Job &Work,
                              const LibraryHints &Hints) const {
  ByteWriter Key;
  Key.text(extractorFingerprint());
  Key.text(llvmVersion());
  for (const char *Variable : SearchPathVariables)
    Key.text(
        Project.toPortable(std::getenv(Variable) ? std::getenv(Variable) : ""));
  for (const auto &List :
       {Hints.Prefixes, Hints.VersionMacros, Hints.GccOnlyMacros})
    Key.text(llvm::join(List, " "));

  Key.number(Project.ToleratesErrors);
  Key.text(Project.toPortable(Work.Directory));
  for (const std::string &Flag : Work.Flags)
    Key.text(Project.toPortable(Flag));
  return {Project.toPortable(Work.File), Key.Bytes, StatesKept};
}

void Cache::examine(StringRef PortablePath, FileState &State) const {
  State.Path = Project.toLocal(PortablePath);
  State.IsInstalled = isInstalledHeader(State.Path);
  const auto StandIn = Project.StandIns.find(State.Path);
  State.Exists = fs::exists(State.Path) || StandIn != Project.StandIns.end();
  if (StandIn != Project.StandIns.end())
    State.Hash = llvm::xxHash64(StandIn->second);
  else if (const auto Draft = Project.Unsaved.empty()
                                  ? Project.Unsaved.end()
                                  : Project.Unsaved.find(realPath(State.Path));
           Draft != Project.Unsaved.end())
    State.Hash = llvm::xxHash64(Draft->second);
  else if (fs::is_regular_file(State.Path))
    if (const auto Text = llvm::MemoryBuffer::getFile(State.Path))
      State.Hash = llvm::xxHash64((*Text)->getBuffer());
}

/// Returns false if any input has changed.
bool Cache::readInputs(ByteReader &In, FileHashes &Inputs) {
  std::vector<std::pair<llvm::StringMapEntry<FileState> *, uint64_t>> Listed(
      In.count());
  {
    const std::lock_guard Hold(StatesGuard);
    for (auto &[File, Hash] : Listed) {
      File = &*States.try_emplace(In.text()).first;
      Hash = In.number();
    }
  }
  for (const auto &[File, Hash] : Listed) {
    FileState &Now = File->second;
    std::call_once(Now.IsKnown, &Cache::examine, this, File->first(), Now);
    if (!Now.Exists || Now.Hash != Hash)
      return false;
    if (!Now.IsInstalled)
      Inputs.emplace_hint(Inputs.end(), Now.Path, Hash);
  }
  return true;
}

std::optional<ParsedUnit> Cache::decode(StringRef Entry) {
  ByteReader In{Entry};
  const StringRef Facts = In.text();
  ParsedUnit Found;
  if (!readInputs(In, Found.Inputs) || !Absent.areStillAbsent(In))
    return std::nullopt;
  for (size_t Left = In.count(); Left != 0; --Left)
    Found.MissingHeaders.push_back(In.text().str());
  for (size_t Left = In.count(); Left != 0; --Left) {
    FunctionCount &Count = Found.Functions[Project.toLocal(In.text())];
    Count.Total = In.number();
    Count.ReadWhole = In.number();
  }
  Found.FirstToleratedError = Project.toLocal(In.text());
  Found.Errors = Project.toLocal(In.text());
  Found.Facts = Facts.str();
  return In.Failed ? std::nullopt : std::optional(std::move(Found));
}

std::optional<ParsedUnit> Cache::load(const Job &Work,
                                      const LibraryHints &Hints) {
  std::optional<ParsedUnit> Found;
  Entries.find(slotOf(Work, Hints), [&](StringRef Entry) {
    Found = decode(Entry);
    return Found.has_value();
  });
  return Found;
}

llvm::Error Cache::store(const Job &Work, const LibraryHints &Hints,
                         const ParsedUnit &Parsed) const {
  ByteWriter Out;
  Out.text(Parsed.Facts);
  Out.number(Parsed.Inputs.size());
  for (const auto &[Path, Hash] : Parsed.Inputs) {
    Out.text(Project.toPortable(Path));
    Out.number(Hash);
  }
  Absent.write(Parsed.Absent, Out);
  Out.number(Parsed.MissingHeaders.size());
  for (const std::string &Name : Parsed.MissingHeaders)
    Out.text(Name);
  Out.number(Parsed.Functions.size());
  for (const auto &[Path, Count] : Parsed.Functions) {
    Out.text(Project.toPortable(Path));
    Out.number(Count.Total);
    Out.number(Count.ReadWhole);
  }
  Out.text(Project.toPortable(Parsed.FirstToleratedError));
  // Each error begins with a path, which is found only at the start of a text.
  std::vector<std::string> Errors;
  for (const StringRef Line : llvm::split(Parsed.Errors, '\n'))
    Errors.push_back(Project.toPortable(Line));
  Out.text(llvm::join(Errors, "\n"));
  return Entries.add(slotOf(Work, Hints), Out.Bytes);
}

static DiskCache::Slot slotOfVerdicts(const std::string &Options) {
  return {"verdicts" + Options, sourceFingerprint(), StatesKept};
}

std::optional<std::string> Cache::loadVerdict(const std::string &Options,
                                              uint64_t Program) const {
  std::optional<std::string> Found;
  Entries.find(slotOfVerdicts(Options), [&](StringRef Entry) {
    if (ByteReader In{Entry}; In.number() == Program)
      Found = In.Rest.str();
    return Found.has_value();
  });
  return Found;
}

llvm::Error Cache::storeVerdict(const std::string &Options, uint64_t Program,
                                StringRef Verdict) const {
  ByteWriter Out;
  Out.number(Program);
  Out.Bytes += Verdict;
  return Entries.add(slotOfVerdicts(Options), Out.Bytes);
}

static DiskCache::Slot slotOfCachedResults(const std::string &Options) {
  return {"precedents" + Options, sourceFingerprint()};
}

std::string Cache::loadCachedResults(const std::string &Options) const {
  std::string Found;
  Entries.find(slotOfCachedResults(Options), [&](StringRef Entry) {
    Found = Entry.str();
    return true;
  });
  return Found;
}

llvm::Error Cache::storeCachedResults(const std::string &Options,
                                      StringRef CachedResults) const {
  return Entries.add(slotOfCachedResults(Options), CachedResults);
}

} // namespace lifecycle

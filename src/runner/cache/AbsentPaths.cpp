#include "runner/cache/AbsentPaths.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/FileSystem.h"

namespace lifecycle {

void AbsentPaths::write(llvm::ArrayRef<std::string> Paths,
                        ByteWriter &Out) const {
  llvm::MapVector<StringRef, size_t> Indices;
  llvm::MapVector<StringRef, std::vector<size_t>> ByDirectory;
  for (const StringRef Path : Paths) {
    const auto [Directory, Name] = Path.rsplit('/');
    ByDirectory[Directory].push_back(
        Indices.insert({Name, Indices.size()}).first->second);
  }
  Out.number(Indices.size());
  for (const StringRef Name : llvm::make_first_range(Indices))
    Out.text(Name);
  Out.number(ByDirectory.size());
  for (const auto &[Directory, Lacked] : ByDirectory) {
    Out.text(Project.toPortable(Directory));
    Out.number(Lacked.size());
    for (const size_t Index : Lacked)
      Out.number(Index);
  }
}

bool AbsentPaths::exists(const llvm::Twine &PortablePath) const {
  const std::string Path = Project.toLocal(PortablePath.str());
  return llvm::sys::fs::exists(Path) || Project.StandIns.contains(Path);
}

bool AbsentPaths::areStillAbsent(ByteReader &In) {
  const std::lock_guard Hold(Guard);
  std::vector<std::pair<StringRef, unsigned>> Names(In.count());
  for (auto &[Name, Number] : Names) {
    Name = In.text();
    Number = Numbers.try_emplace(Name, Numbers.size()).first->second;
  }
  for (size_t Directories = In.count(); Directories != 0; --Directories) {
    const StringRef Directory = In.text();
    llvm::BitVector &Known = Lacking[Directory];
    Known.resize(Numbers.size());
    for (size_t Left = In.count(); Left != 0; --Left) {
      const uint64_t Index = In.number();
      if (Index >= Names.size())
        return false;
      const auto &[Name, Number] = Names[Index];
      if (!Known[Number] && exists(Directory + "/" + Name))
        return false;
      Known.set(Number);
    }
  }
  return !In.Failed;
}

} // namespace lifecycle

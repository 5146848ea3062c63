// Whether any code in the project can trigger a fault of one of its classes.
#pragma once

#include "findings/Sighting.h"
#include "program/ProgramIndex.h"
#include "llvm/ADT/StringSet.h"

namespace lifecycle {

/// A user of a class keeps one of its objects, in a member or a variable. Tests
/// and examples do not count.
class Users {
public:
  /// \p IsAuxiliary is true for the files of tests and examples. It is null if
  /// only one translation unit is seen, which may lack the users of a class
  /// declared in a header.
  Users(const ProgramIndex &Index,
        llvm::function_ref<bool(StringRef File)> IsAuxiliary);

  bool isInTest(const Sighting &Fault) const;
  bool hasUsers(const Sighting &Fault) const;
  /// Explains why no user can trigger \p Fault. Empty if one may, or if the
  /// class has no users and so is judged by what its public interface allows.
  std::string whyNoneMeets(const Sighting &Fault,
                           llvm::ArrayRef<OwnerOfWork> Owners) const;

private:
  bool isAuxiliary(StringRef File) const;
  void findKeptClasses() const;
  std::vector<const Function *>
  callersOf(llvm::ArrayRef<uint64_t> Methods) const;
  bool mayRepeat(uint64_t Id, llvm::DenseMap<uint64_t, bool> &Known) const;
  bool isStartedWhenMade(const Sighting &Fault) const;
  bool hasOtherProgram(const Sighting &Fault) const;
  std::vector<uint64_t> withInstances(llvm::ArrayRef<uint64_t> Methods) const;
  bool isMethodOf(const Function &F, const Sighting &Fault) const;
  bool destroysAfter(const Function &Caller,
                     llvm::ArrayRef<uint64_t> Method) const;
  bool isStoppedByEveryOwner(const Sighting &Fault,
                             llvm::ArrayRef<OwnerOfWork> Owners) const;

  const ProgramIndex &Index;
  llvm::function_ref<bool(StringRef File)> IsAuxiliary;
  mutable llvm::StringMap<bool> AuxiliaryFiles;
  /// The classes that have users. Computed lazily, as most runs find no fault.
  mutable std::optional<llvm::StringSet<>> Kept;
  mutable std::map<std::pair<Location, StringRef>, std::vector<uint64_t>>
      DefinedAt;
};

} // namespace lifecycle

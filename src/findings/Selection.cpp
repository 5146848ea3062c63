#include "findings/Selection.h"
#include "llvm/ADT/DenseSet.h"
#include <set>

namespace lifecycle {

/// A finding lists this many of the other faults that its edit removes.
constexpr size_t MostRelatedFaults = 3;

static bool isIgnored(const Sighting &Fault, const Settings &Options) {
  const auto Matches = [&](StringRef Class) {
    return !Class.empty() &&
           llvm::any_of(Options.IgnoredClasses,
                        [&](const llvm::GlobPattern &P) {
                          return P.match(Class) ||
                                 P.match(Class.substr(Class.rfind(':') + 1));
                        });
  };
  return Matches(Fault.Class) || llvm::any_of(Fault.Parts, Matches);
}

static void dropFaultsOfParts(llvm::ArrayRef<Sighting *> All,
                              std::vector<Sighting *> &Sorted) {
  std::set<std::tuple<Location, Location, StringRef, Owner>> Faults;
  for (const Sighting *E : All)
    if (E->IsOfClass)
      Faults.emplace(E->Fault.first, E->Fault.second, E->Class, E->Kind);
  llvm::erase_if(Sorted, [&](const Sighting *E) {
    return E->IsOfClass && llvm::any_of(E->Parts, [&](StringRef Part) {
             return Part != E->Class &&
                    Faults.contains(
                        {E->Fault.first, E->Fault.second, Part, E->Kind});
           });
  });
}

/// Whether \p Inner and \p Outer are about the same resource. Two owners of one
/// wrapper share the library's start call, but not the calls leading to it.
static bool isOfSameResource(const Sighting &Inner, const Sighting &Outer) {
  return Inner.StartCalls.empty() || Outer.StartCalls.empty() ||
         llvm::is_contained(Outer.StartCalls, Inner.StartCalls.front()) ||
         llvm::is_contained(Inner.StartCalls, Outer.StartCalls.front()) ||
         llvm::is_contained(Outer.Parts, Inner.Class);
}

/// A struct may hold another by a `void *`, and so not list it as a part.
static bool isOfInnerStruct(const Sighting &Inner, const Sighting &Outer) {
  return Inner.Kind == Owner::Struct && Outer.Kind == Owner::Struct &&
         Inner.Class != Outer.Class && Inner.Found.At == Outer.Found.At &&
         Inner.Depth < Outer.Depth;
}

/// Drops a fault that a root of an earlier Owner kind also reports. For a
/// signal handler, only the first report is kept.
static void dropFaultsOfOthers(std::vector<Sighting *> &Sorted) {
  std::map<Location, std::vector<const Sighting *>> ByStart;
  for (const Sighting *E : Sorted)
    ByStart[E->Fault.first].push_back(E);
  const auto IsEarlierKind = [](const Sighting *A, const Sighting *B) {
    return std::pair(A->Found.isPedantic(), A->Kind) <
           std::pair(B->Found.isPedantic(), B->Kind);
  };
  llvm::erase_if(Sorted, [&](const Sighting *E) {
    const std::vector<const Sighting *> &Rivals = ByStart[E->Fault.first];
    if (!E->Fault.first)
      return false;
    if (E->Member.empty() && E->Kind >= Owner::Installer)
      return E !=
             *std::min_element(Rivals.begin(), Rivals.end(), IsEarlierKind);
    return llvm::any_of(Rivals, [&](const Sighting *Other) {
      // A fault with a cause of its own remains if another check's is fixed.
      const bool MayBeSame =
          !E->Fault.second || Other->Found.Check == E->Found.Check;
      return MayBeSame &&
             (IsEarlierKind(Other, E) || isOfInnerStruct(*Other, *E)) &&
             isOfSameResource(*Other, *E);
    });
  });
}

/// Two owners of one wrapper can each have the wrapper's fault. If both are
/// reported, neither is a duplicate of the other.
static void noteDuplicates(llvm::ArrayRef<Sighting *> All,
                           llvm::ArrayRef<Sighting *> Kept) {
  const llvm::DenseSet<const Sighting *> IsKept(Kept.begin(), Kept.end());
  std::map<std::pair<StringRef, std::pair<Location, Location>>,
           std::vector<Duplicate>>
      Dropped;
  for (const Sighting *E : All)
    if (E->Fault.first && !IsKept.contains(E))
      Dropped[{E->Found.Check, E->Fault}].push_back(
          {E->Found.At, E->Found.Root, E->Found.Member});
  for (Sighting *E : Kept)
    E->Found.Duplicates = Dropped[{E->Found.Check, E->Fault}];
}

/// A template and each of its instances give the same message, but only an
/// instance has callers. So a finding that is not pedantic is the one to keep.
static void dropRepeatedMessages(std::vector<Sighting *> &Sorted) {
  std::map<std::tuple<Location, StringRef, std::string>, Sighting *> Best;
  const auto BestFor = [&](const Sighting *E) -> Sighting *& {
    return Best[{E->Found.At, E->Found.Check,
                 E->IsOfClass ? E->Member : E->Found.Member}];
  };
  for (Sighting *E : Sorted)
    if (Sighting *&Old = BestFor(E);
        !Old || (Old->Found.isPedantic() && !E->Found.isPedantic() &&
                 Old->Found.Home == E->Found.Home))
      Old = E;
  llvm::erase_if(Sorted, [&](const Sighting *E) { return BestFor(E) != E; });
}

/// If all visible owners stop the work first, that is the project's convention.
/// A subclass that nothing uses yet is assumed to follow it.
static void followConventions(llvm::ArrayRef<Sighting *> Kept,
                              const Users &OfProject) {
  std::map<Location, std::string> Avoided;
  for (const Sighting *E : Kept)
    if (E->Edit && E->Needs.DestroysWhileRunning && E->Found.isPedantic() &&
        OfProject.hasUsers(*E))
      Avoided.emplace(E->Edit, E->Found.WhyPedantic);
  for (Sighting *E : Kept)
    if (const auto Rule = Avoided.find(E->Edit);
        Rule != Avoided.end() && !OfProject.hasUsers(*E))
      E->Found.WhyPedantic = Rule->second;
}

/// Merges the faults that one edit removes into the first non-pedantic one,
/// which lists the others as notes.
static void mergeByEdit(std::vector<Sighting *> &Kept) {
  std::map<std::pair<StringRef, Location>, std::vector<Sighting *>> ByEdit;
  for (Sighting *E : Kept)
    if (E->Edit)
      ByEdit[{E->Found.Check, E->Edit}].push_back(E);
  llvm::DenseSet<const Sighting *> Merged;
  for (std::vector<Sighting *> &Group : llvm::make_second_range(ByEdit)) {
    const auto Shown = llvm::find_if(
        Group, [](const Sighting *E) { return !E->Found.isPedantic(); });
    if (Shown != Group.end())
      std::rotate(Group.begin(), Shown, std::next(Shown));
    Finding &First = Group.front()->Found;
    for (size_t I = 1; I < Group.size(); ++I) {
      const Finding &Other = Group[I]->Found;
      Merged.insert(Group[I]);
      // Where each subclass needs an edit of its own, the fix makes them all.
      for (const Edit &Next : First.Edits.empty() ? Fix() : Other.Edits)
        if (llvm::none_of(First.Edits,
                          [&](const Edit &Own) { return Own.At == Next.At; }))
          First.Edits.push_back(Next);
      First.Duplicates.push_back({Other.At, Other.Root, Other.Member});
      llvm::append_range(First.Duplicates, Other.Duplicates);
      if (I <= MostRelatedFaults)
        First.note(Other.At, "for the same reason, " + Other.Message);
    }
    if (Group.size() > MostRelatedFaults + 1)
      First.Notes.back().Text +=
          "; and " + std::to_string(Group.size() - MostRelatedFaults - 1) +
          " more";
  }
  llvm::erase_if(Kept, [&](const Sighting *E) { return Merged.contains(E); });
}

std::vector<Finding> selectFindings(RootReport All, const Users &OfProject,
                                    const Settings &Options, bool KeepIgnored) {
  std::vector<Sighting *> Sorted;
  for (Sighting &E : All.Faults)
    Sorted.push_back(&E);
  llvm::sort(Sorted, [](const Sighting *A, const Sighting *B) {
    return std::tie(A->Found.At, A->Found.Check, A->Found.Message, A->Fault,
                    A->Found.Home) < std::tie(B->Found.At, B->Found.Check,
                                              B->Found.Message, B->Fault,
                                              B->Found.Home);
  });
  // A fault that is seen from a test must not hide the same fault in the
  // product's own code.
  std::vector<Sighting *> Kept;
  std::set<std::tuple<StringRef, Location, Location>> InProduct;
  for (const bool OfTests : {false, true}) {
    std::vector<Sighting *> Group;
    llvm::copy_if(Sorted, std::back_inserter(Group), [&](const Sighting *E) {
      return OfProject.isInTest(*E) == OfTests &&
             !InProduct.contains(
                 {E->Found.Check, E->Fault.first, E->Fault.second});
    });
    dropFaultsOfOthers(Group);
    dropFaultsOfParts(Sorted, Group);
    for (const Sighting *E : Group)
      if (E->Fault.first)
        InProduct.emplace(E->Found.Check, E->Fault.first, E->Fault.second);
    llvm::append_range(Kept, Group);
  }
  if (!KeepIgnored)
    llvm::erase_if(Kept,
                   [&](const Sighting *E) { return isIgnored(*E, Options); });

  for (Sighting *E : Kept)
    if (!E->Found.isPedantic())
      E->Found.WhyPedantic = OfProject.whyNoneMeets(*E, All.Owners);
  dropRepeatedMessages(Kept);
  noteDuplicates(Sorted, Kept);
  followConventions(Kept, OfProject);
  mergeByEdit(Kept);

  std::vector<Finding> Findings;
  for (Sighting *E : Kept) {
    Finding &Found = Findings.emplace_back(std::move(E->Found));
    if (Found.isPedantic() && !Options.Strict)
      Found.note(Found.At, "this is pedantic: " + Found.WhyPedantic);
  }
  llvm::sort(Findings, [](const Finding &A, const Finding &B) {
    return std::tie(A.At, A.Check, A.Message) <
           std::tie(B.At, B.Check, B.Message);
  });
  return Findings;
}

} // namespace lifecycle

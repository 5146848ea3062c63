#include "findings/Reporter.h"
#include "support/Paths.h"

namespace lifecycle {

static std::vector<Location> callsLeadingTo(const Step &Start) {
  std::vector<Location> Calls{Start.What->At};
  for (const Scope *In = Start.In; In && In->Site; In = In->Parent)
    if (In->Of->Kind == Region::Call)
      Calls.insert(Calls.begin(), In->At);
  return Calls;
}

void Reporter::begin(StringRef NextCheck, const RootModel &NextModel) {
  Check = NextCheck;
  Model = &NextModel;
}

Finding &Reporter::report(Location At, std::string Message) {
  Sighting &New = Entries.emplace_back();
  New.Found.Check = Check;
  New.Found.At = At;
  New.Found.Root = Model->Analyzed.Name;
  New.Found.Message = std::move(Message);
  New.Kind = Model->Analyzed.Kind;
  New.Found.Home = New.Found.Start = Model->Analyzed.At;
  return New.Found;
}

Finding &Reporter::report(Location At, std::string Message,
                          const Function &Handler) {
  Finding &Found = report(At, std::move(Message));
  Found.Root = Handler.Name.empty() ? "signal handler" : Handler.Name;
  Entries.back().Fault.first = Handler.At;
  return Found;
}

Finding &Reporter::report(Location At, std::string Message, const Step &Start,
                          Location Cause) {
  Finding &Found = report(At, std::move(Message));
  Sighting &New = Entries.back();
  New.Fault = {Start.What->At, Cause};
  Found.Start = Start.What->At;
  New.StartCalls = callsLeadingTo(Start);
  Found.Member = New.Member = Start.where()->topMember()->name();
  New.IsOfClass = Model->rootClass() != nullptr;
  if (New.IsOfClass)
    New.Class = Model->rootClass()->Self->Name;
  New.Parts = partsAround(Start);
  return Found;
}

std::vector<StringRef> Reporter::partsAround(const Step &Start) const {
  const ProgramIndex &Index = Model->Index;
  std::vector<StringRef> Parts;
  const auto AddWithBases = [&](const Type *T) {
    if (const Class *C = Index.Facts.classOf(T, Start.site().File))
      Index.anyInHierarchy(*C, [&](const Class &Part) {
        addOnce(Parts, Part.Self->Name);
        return false;
      });
  };
  const auto AddHolders = [&](const AccessPath *P) {
    for (; P && P != Model->self(); P = P->Parent) {
      llvm::for_each(P->Constructed, AddWithBases);
      for (const Type *T = P->Declared; T; T = Index.Libraries.content(T))
        AddWithBases(T);
    }
  };
  AddHolders(Start.where());
  for (const Scope *In = Start.In; In; In = In->Parent)
    AddHolders(In->Of->Receiver ? In->Of->Receiver->representative() : nullptr);
  return Parts;
}

void Reporter::dependsOnOwners() {
  // Code that is not seen can make an object of a class in a header.
  Entries.back().DependsOnOwners = Model->Analyzed.isClass() &&
                                   !Options.Strict &&
                                   isSourceFile(Model->Analyzed.At.File);
}

void Reporter::noteOwner(const Step &Start, const Step *Join) {
  OwnerOfWork New{Start.What->At, partsAround(Start), {}};
  if (Join)
    New.SafeParts = New.Parts;
  // A part whose own destructor makes the join gets no help from its owner.
  for (const Scope *In = Join ? Join->In : nullptr; In; In = In->Parent)
    if (In->Of->Receiver && !In->Of->Called)
      for (const Type *Dying : In->Of->Receiver->representative()->Constructed)
        std::erase(New.SafeParts, Dying->Name);
  if (!New.Parts.empty())
    Owners.push_back(std::move(New));
}

bool Reporter::isAvoidedByOwners(const Sighting &Fault) const {
  const auto Owns = [&](const OwnerOfWork &Next) {
    return Next.Start == Fault.Fault.first &&
           llvm::is_contained(Next.Parts, Fault.Class);
  };
  return Fault.DependsOnOwners && llvm::any_of(Owners, Owns) &&
         llvm::all_of(Owners, [&](const OwnerOfWork &Next) {
           return !Owns(Next) ||
                  llvm::is_contained(Next.SafeParts, Fault.Class);
         });
}

bool Reporter::isIgnored(StringRef Class) const {
  return !Class.empty() &&
         llvm::any_of(Options.IgnoredClasses, [&](const llvm::GlobPattern &P) {
           return P.match(Class) || P.match(Class.substr(Class.rfind(':') + 1));
         });
}

RootReport Reporter::take() {
  return {{std::make_move_iterator(Entries.begin()),
           std::make_move_iterator(Entries.end())},
          std::move(Owners)};
}

void Reporter::absorb(const RootReport &OfOthers) {
  llvm::append_range(Entries, OfOthers.Faults);
  llvm::append_range(Owners, OfOthers.Owners);
}

void Reporter::dropFaultsOfParts(std::vector<Sighting *> &Sorted) const {
  std::set<std::tuple<Location, Location, StringRef, Owner>> Faults;
  for (const Sighting &E : Entries)
    if (E.IsOfClass)
      Faults.emplace(E.Fault.first, E.Fault.second, E.Class, E.Kind);
  llvm::erase_if(Sorted, [&](const Sighting *E) {
    return E->IsOfClass && llvm::any_of(E->Parts, [&](StringRef Part) {
             return Part != E->Class &&
                    Faults.contains(
                        {E->Fault.first, E->Fault.second, Part, E->Kind});
           });
  });
}

/// Whether \p Inner is about the same use of a start as \p Outer. Two owners of
/// one wrapper share the library's call, but not the calls that lead to it.
static bool isOfSameResource(const Sighting &Inner, const Sighting &Outer) {
  return Inner.StartCalls.empty() || Outer.StartCalls.empty() ||
         llvm::is_contained(Outer.StartCalls, Inner.StartCalls.front()) ||
         llvm::is_contained(Inner.StartCalls, Outer.StartCalls.front()) ||
         llvm::is_contained(Outer.Parts, Inner.Class);
}

/// A root yields to one of an earlier kind, and for a handler, to any that
/// comes first.
void Reporter::dropFaultsOfOthers(std::vector<Sighting *> &Sorted) {
  std::map<Location, std::vector<const Sighting *>> ByStart;
  for (const Sighting *E : Sorted)
    ByStart[E->Fault.first].push_back(E);
  const auto IsEarlierKind = [](const Sighting *A, const Sighting *B) {
    return A->Kind < B->Kind;
  };
  llvm::erase_if(Sorted, [&](const Sighting *E) {
    const std::vector<const Sighting *> &Rivals = ByStart[E->Fault.first];
    if (!E->Fault.first)
      return false;
    if (E->Member.empty() && E->Kind >= Owner::Installer)
      return E !=
             *std::min_element(Rivals.begin(), Rivals.end(), IsEarlierKind);
    return llvm::any_of(Rivals, [&](const Sighting *Other) {
      return IsEarlierKind(Other, E) && isOfSameResource(*Other, *E);
    });
  });
}

/// Two owners of one wrapper can each have its fault. One that is reported is
/// no duplicate of the other.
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

std::vector<Finding> Reporter::finish(bool KeepIgnored) {
  std::vector<Sighting *> Sorted;
  for (Sighting &E : Entries)
    if (!isAvoidedByOwners(E))
      Sorted.push_back(&E);
  llvm::sort(Sorted, [](const Sighting *A, const Sighting *B) {
    return std::tie(A->Found.At, A->Found.Check, A->Found.Message, A->Fault,
                    A->Found.Home) < std::tie(B->Found.At, B->Found.Check,
                                              B->Found.Message, B->Fault,
                                              B->Found.Home);
  });
  const std::vector<Sighting *> All = Sorted;
  dropFaultsOfOthers(Sorted);
  dropFaultsOfParts(Sorted);
  if (!KeepIgnored)
    llvm::erase_if(Sorted, [&](const Sighting *E) {
      return isIgnored(E->Class) || llvm::any_of(E->Parts, [&](StringRef Part) {
               return isIgnored(Part);
             });
    });

  std::set<std::tuple<Location, StringRef, std::string>> Shown;
  llvm::erase_if(Sorted, [&](const Sighting *E) {
    return !Shown
                .emplace(E->Found.At, E->Found.Check,
                         E->IsOfClass ? E->Member : E->Found.Member)
                .second;
  });
  noteDuplicates(All, Sorted);
  std::vector<Finding> Kept;
  for (Sighting *E : Sorted)
    Kept.push_back(std::move(E->Found));
  return Kept;
}

} // namespace lifecycle

#include "findings/Reporter.h"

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
  New.Depth = Start.where()->Depth;
  New.IsOfClass = Model->rootClass() != nullptr;
  if (New.IsOfClass)
    New.Class = Model->rootClass()->Self->Name;
  New.Parts = partsAround(Start);
  New.Needs.Starters = startersOf(Start);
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

/// The symbols by which \p Method can be called. Empty if a library or a
/// framework may call it, or if it is not a method of a class.
std::vector<uint64_t> Reporter::namesOf(const EntryPoint &Method) const {
  if (!Model->Analyzed.isClass() || Method.Kind != EntryPoint::Method ||
      !Method.Body || Method.Role.Phase != 0)
    return {};
  const Class &Own = *Model->rootClass();
  const struct Method *Declared =
      Model->Index.findMethod(Own, [&](const struct Method &M) {
        return M.Signature->Target.Id == Method.Body->Self.Id;
      });
  if (!Declared || (!Own.Self->Bases.empty() && !Declared->Overrides.empty()))
    return {};
  std::vector<uint64_t> Names = Declared->Overrides;
  Names.push_back(Method.Body->Self.Id);
  Names.push_back(CallGraph::anyMethodNamed(Method.Name));
  return Names;
}

std::vector<uint64_t> Reporter::startersOf(const Step &Start) const {
  std::vector<uint64_t> Starters;
  for (const Step *Next :
       Model->steps().findAll(Start.where(), Effect::Start, anyStep)) {
    const std::vector<uint64_t> Names = namesOf(Next->Owner->origin());
    if (Names.empty())
      return {};
    llvm::append_range(Starters, Names);
  }
  return Starters;
}

void Reporter::happensIn(const EntryPoint &Method) {
  Preconditions &Needs = Entries.back().Needs;
  Needs.Method = namesOf(Method);
  Needs.DestroysWhileRunning =
      Method.Kind == EntryPoint::Destructor && Model->Analyzed.isClass();
}

void Reporter::happensAfter(const EntryPoint &Method) {
  happensIn(Method);
  Entries.back().Needs.OutlivesMethod = true;
}

void Reporter::noteOwner(const Step &Start, const Step *Join) {
  OwnerOfWork New{Model->Analyzed.At, Start.What->At, partsAround(Start), {}};
  if (Join)
    New.SafeParts = New.Parts;
  // If a part's own destructor does the join, its owner does not protect it.
  for (const Scope *In = Join ? Join->In : nullptr; In; In = In->Parent)
    if (In->Of->Receiver && !In->Of->Called)
      for (const Type *Dying : In->Of->Receiver->representative()->Constructed)
        std::erase(New.SafeParts, Dying->Name);
  if (!New.Parts.empty() && Start.where() && Start.where()->inRoot())
    Owners.push_back(std::move(New));
}

RootReport Reporter::take() {
  return {{std::make_move_iterator(Entries.begin()),
           std::make_move_iterator(Entries.end())},
          std::move(Owners)};
}

} // namespace lifecycle

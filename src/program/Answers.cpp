#include "program/Answers.h"

namespace lifecycle {

uint64_t Answers::traitsOf(uint64_t Id) {
  const ModRefSummaries &Prints = Index.modRef();
  const Registries::Change Change = Index.registries().changeBy(Id);
  return Digest.of(
      Index.mayStart(Id), Index.mayHandleSignals({Id, {}}), Index.isLive(Id),
      Index.calls().isCallback(Id), Prints.mayAct(Id), Prints.mayStall(Id),
      Prints.mayCallUnseen(Id), Prints.isNamedButUnseen(Id), Change.Registry,
      Change.Adds, Change.Entry.value_or(~0U), Change.IsKeyedByCallback);
}

uint64_t Answers::usesOf(MemberName Member, AccessKind Wanted) {
  uint64_t Sum = 0;
  for (const MemberUse &Use : Index.members().usesOf(Member, Wanted))
    Sum = Digest.of(Sum, Use.By, Use.At, Use.Class, Use.Does);
  return Sum;
}

uint64_t Answers::to(const Lookup &Asked) {
  const Program &Facts = Index.Facts;
  const ModRefSummaries &Prints = Index.modRef();
  const MemberName Member{Asked.Scope, Asked.Name};
  const auto Wanted = static_cast<AccessKind>(Asked.Id);
  const auto InAnyOrder = [&](const SymbolSet &Symbols) {
    uint64_t Sum = 0;
    for (const uint64_t Id : Symbols)
      Sum += Digest.of(Id);
    return Sum;
  };
  switch (Asked.Kind) {
  case Lookup::Definitions:
    return Digest.of(Facts.namesakes({Asked.Id, {}}),
                     Facts.classesWith(Asked.Id));
  case Lookup::Traits:
    return traitsOf(Asked.Id);
  case Lookup::Callers:
    return InAnyOrder(Prints.callersOf(Asked.Id));

  case Lookup::Initializers:
    return Digest.of(Facts.initializersIn(Asked.Name));
  case Lookup::OutsideCall:
    return Facts.isCalledOutside(Asked.Id, Asked.Name);
  case Lookup::UnseenFunctions:
    return Digest.of(Facts.unseenFunctionsOf(Asked.Id));
  case Lookup::UnseenMethod:
    return Digest.of(Prints.findUnseenMethod(Asked.Scope));
  case Lookup::HookingMethod:
    return Index.mayHookByName(Asked.Name);
  case Lookup::Mentions:
    return Digest.of(Facts.mentionsOf(Asked.Name));
  case Lookup::StoredCallables:
    return Digest.of(Index.storedCallables().in(Asked.Id, Asked.Name));
  case Lookup::DirectCallers:
    return InAnyOrder(Index.calls().directCallersOf(Asked.Id));
  case Lookup::Text:
    return Digest.of(TextOf(Asked.Name));
  case Lookup::Uses:
    return usesOf(Member, Wanted);
  case Lookup::Accessors:
    return InAnyOrder(Prints.accessorsOf(Member, Wanted));
  case Lookup::OwnAccessors:
    return InAnyOrder(Prints.ownAccessorsOf(Member, Wanted));
  }
  // Any other kind can only come from a corrupt cache.
  return 0;
}

uint64_t Answers::identify(const AnalysisRoot &Analyzed) {
  return Digest.of(Analyzed.Kind, Analyzed.OfClass, Analyzed.Body,
                   Analyzed.Functions, Analyzed.Globals, Analyzed.Name,
                   Analyzed.At, Analyzed.Source);
}

uint64_t Answers::outline() {
  uint64_t Sum = 0;
  for (const std::string &Macro : Index.Libraries.hints().VersionMacros)
    Sum = Digest.of(Sum, Index.Facts.defines(Macro));
  for (const auto &[Id, GivesToken] : Index.tokenPairs().all())
    Sum = Digest.of(Sum, Id, GivesToken);
  for (const Class *C : Index.Facts.classes())
    if (!C->Methods.empty() || !C->Bases.empty())
      Sum = Digest.of(Sum, C->Self, C->At.File, C->Bases, C->Methods);
  return Sum;
}

} // namespace lifecycle

#include "model/DistantStop.h"
#include "model/Ending.h"

namespace lifecycle {

static bool escapes(const Lifecycle &Life, const Place *Component,
                    StepFilter Accept) {
  const bool Sealed = isSealed(Life, Component);
  return Life.steps().findAnywhere(Effect::Escape, [&](const Step &S) {
    return (S.Owner->isNamedShutdown() || S.In->Handed) && Accept(S) &&
           reaches(S, Component) && !(Sealed && reaches(S, Life.self()));
  });
}

/// The shutdown's calls that are known to be on some other object.
static std::set<Location> callsOnOthers(const Lifecycle &Life) {
  std::set<Location> Found;
  Life.steps().findAnywhere(Effect::Delegate, [&](const Step &S) {
    if (S.Owner->isNamedShutdown() &&
        (S.where()->origin() == Place::Global || Life.isOwned(S.where())))
      Found.insert(S.What->At);
    return false;
  });
  return Found;
}

static bool isMethodOf(const Knowledge &Known, const Callee &Called,
                       const Class &Of) {
  return Called.IsMethod && Called.Receiver &&
         Known.anyInHierarchy(Of, [&](const Class &Part) {
           return Part.Self->Class.Id == Called.Receiver->Class.Id;
         });
}

bool mayBeStoppedAfar(const Lifecycle &Life, const Place *Component,
                      const Class &Of, llvm::ArrayRef<StringRef> Remedies) {
  if (escapes(Life, Component, [](const Step &S) {
        return !S.What->Call || S.What->Call->InLibrary;
      }))
    return true;
  const Program &Facts = Life.Known.Facts;
  const bool UnseenCodeCan =
      Component->origin() == Place::Global || escapes(Life, Component, anyStep);
  const std::set<Location> OnOthers = callsOnOthers(Life);

  llvm::SetVector<const Function *> Reached;
  for (const Trace *Method : Life.namedShutdowns())
    for (const Item &Call : Method->Root->Items)
      if (Call.Nested && Call.Nested->Called)
        Reached.insert(Call.Nested->Called);
  bool May = false;
  const auto Reach = [&](const Callee &Called) {
    if (const Function *Body =
            Facts.function(Called.Target, Called.Target.DeclaredIn))
      Reached.insert(Body);
    else if (!Called.InLibrary && !Called.Target)
      May |= llvm::is_contained(Remedies, Called.Name);
    else if (!Called.InLibrary && !Called.IsEmitter)
      May |= UnseenCodeCan &&
             (!Called.IsPure || Facts.overriders(Called.Target).empty());
  };
  for (size_t I = 0; I < Reached.size() && !May; ++I) {
    const Function &Caller = *Reached[I];
    forEachNode(Caller.Body, [&](const Node &N) {
      if (!N.Target || N.Kind == Node::Global)
        return;
      if (isMethodOf(Life.Known, *N.Target, Of)) {
        if (OnOthers.contains({Caller.At.File, N.Offset}))
          return;
        May |= llvm::is_contained(Remedies, N.Target->Name);
      }
      Reach(*N.Target);
      if (N.Target->IsVirtual)
        for (const Callee *Other : Facts.overriders(N.Target->Target))
          Reach(*Other);
    });
  }
  return May;
}

} // namespace lifecycle

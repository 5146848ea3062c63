#include "program/Sites.h"
#include "catalog/CallFilter.h"
#include "program/LocalClients.h"
#include "program/NodeQueries.h"

namespace lifecycle {

const ResourceType *resourceStartedBy(const Node &Call,
                                      const ProgramIndex &Index) {
  const llvm::ArrayRef<Node> Arguments =
      llvm::ArrayRef<Node>(Call.Children).drop_front(Call.Kind == Node::Call);
  const auto ArgumentAt = [&](size_t I, StringRef Field) {
    KnownArgument Known{Arguments[I].ValueType, std::nullopt};
    if (Arguments[I].Kind == Node::Constant && Field.empty())
      Known.Constant = Arguments[I].Number;
    return Known;
  };
  const auto Started = [&](const RuleList &Rules) -> const ResourceType * {
    for (const CallRule *Rule : Rules)
      if (const ResourceType *Of = Rule->Resource;
          hasAny(Rule->Does, Effect::Start) &&
          (Of->isWork() || Of->Kind == ResourceKind::Client) &&
          accepts(Rule->When, Arguments.size(), ArgumentAt))
        return Of;
    return nullptr;
  };

  const RuleList &Rules = Index.rulesFor(*Call.Target);
  // A visible body overrides the naming convention, and has its own sites.
  if (!Rules.empty() && !Rules.front()->Words.empty() &&
      !Index.isUnseen(*Call.Target))
    return nullptr;
  // make_unique and emplace_back pass their arguments to a constructor, unless
  // they are given the object itself.
  for (const CallRule *Rule : Rules) {
    const Type *Made = typeMadeBy(*Call.Target, *Rule, Index.Libraries);
    const bool IsMoved =
        Arguments.size() == 1 && Arguments[0].ValueType == Made;
    if (Made && !Made->Class && !IsMoved)
      return Started(Index.Libraries.rulesFor(*Made, ConstructorName));
  }
  return Started(Rules);
}

std::vector<StartSite> findStartSites(const ProgramIndex &Index) {
  std::vector<StartSite> Sites;
  for (const Function *F : Index.Facts.functions())
    for (const Node &N : Index.Facts.operationsIn(*F)) {
      const bool Calls = N.Kind == Node::Call || N.Kind == Node::Construct ||
                         N.Kind == Node::Base;
      if (const ResourceType *Started =
              Calls && N.Target ? resourceStartedBy(N, Index) : nullptr)
        Sites.push_back({F, {F->At.File, N.Offset}, N.Target, Started});
    }
  return Sites;
}

std::optional<unsigned> findUserData(const Function &F, const Class &Object) {
  if (!F.Signature || F.Signature->IsMethod)
    return std::nullopt;
  std::optional<unsigned> Position;
  forEachNode(F.Body, [&](const Node &N) {
    if (N.Kind != Node::Let ||
        pointeeOf(F.Locals[N.Number].Declared) != symbolOf(Object).Id)
      return;
    const Node &Source = N.Children.front();
    const Type *Given =
        Source.Kind == Node::Local && Source.Number < F.Parameters
            ? F.Locals[Source.Number].Declared
            : nullptr;
    if (isVoidPointer(Given))
      Position = Source.Number;
  });
  return Position;
}

/// The struct or global that \p N names a part of; 0 if there is none.
static uint64_t ownerNamedBy(const Node &N) {
  switch (N.Kind) {
  case Node::Global:
    return N.Target->Target.Id;
  case Node::Field:
    return N.Number != 0 ? N.Number : ownerNamedBy(N.Children.front());
  case Node::Element:
  case Node::Pointee:
  case Node::Copy:
    return ownerNamedBy(N.Children.front());
  default:
    return 0;
  }
}

/// The global that \p N, a call of a library, closes a part of; 0 if there is
/// none.
static uint64_t globalClosedBy(const Node &N, const ProgramIndex &Index) {
  const auto Closes = [](const CallRule *Rule) {
    return hasAny(Rule->Does, Effect::Close);
  };
  if (N.Kind != Node::Call || N.Children.size() < 2 || !N.Target->InLibrary ||
      llvm::none_of(Index.rulesFor(*N.Target), Closes))
    return 0;
  const Node *Whole = &N.Children[1];
  while (Whole->Kind == Node::Field || Whole->Kind == Node::Element)
    Whole = &Whole->Children.front();
  return Whole->Kind == Node::Global ? Whole->Target->Target.Id : 0;
}

bool freesArgument(const Node &N, const ProgramIndex &Index) {
  return N.Kind == Node::Delete ||
         (N.Kind == Node::Call && N.Children.size() > 1 &&
          llvm::any_of(Index.rulesFor(*N.Target), [](const CallRule *Rule) {
            return Rule->Means == Operation::Delete;
          }));
}

static bool startsWork(const Node &N, const ProgramIndex &Index) {
  if (N.Kind != Node::Call)
    return false;
  const bool HandsOverFunction =
      llvm::any_of(N.Children, [](const Node &Argument) {
        return Argument.Kind == Node::Reference;
      });
  if (const ResourceType *Started = resourceStartedBy(N, Index))
    return Started->isWork() || HandsOverFunction;
  const auto Starts = [](const CallRule *Rule) {
    return hasAny(Rule->Does, Effect::Start) && Rule->Words.empty();
  };
  // A wrapper that starts work is passed the function to run.
  return HandsOverFunction && (Index.mayStart(N.Target->Target.Id) ||
                               llvm::any_of(Index.rulesFor(*N.Target), Starts));
}

/// Whether \p N, in \p F, opens a client and assigns it to a field.
static bool storesNewClient(const Node &N, const Function &F,
                            const ProgramIndex &Index) {
  return N.Kind == Node::Assign && N.Children.front().Kind == Node::Field &&
         opensClient(Index, F, N.Children.back());
}

llvm::DenseMap<uint64_t, FunctionsWithSites>
findSitesByOwner(const ProgramIndex &Index) {
  llvm::DenseMap<uint64_t, FunctionsWithSites> ByOwner;
  for (const Function *F : Index.Facts.functions()) {
    if (F->Kind != Function::Ordinary || !F->Signature)
      continue;
    for (const Node &N : Index.Facts.operationsIn(*F)) {
      if (freesArgument(N, Index)) {
        ByOwner[pointeeOf(N.Children.back().ValueType)].Ending.insert(F);
        if (N.Children.back().Kind == Node::Global ||
            N.Children.back().Kind == Node::Field)
          ByOwner[ownerNamedBy(N.Children.back())].Ending.insert(F);
      } else if (storesNewClient(N, *F, Index)) {
        ByOwner[ownerNamedBy(N.Children.front())].Starting.insert(F);
      } else if (opensClient(Index, *F, N) && N.Target->InLibrary) {
        for (const Node &Argument : N.Children)
          if (Argument.Kind == Node::Field)
            ByOwner[ownerNamedBy(Argument)].Starting.insert(F);
      }
      if (const uint64_t Global = globalClosedBy(N, Index))
        ByOwner[Global].Ending.insert(F);
      if (startsWork(N, Index)) {
        for (const Node &Argument : N.Children)
          for (const uint64_t Owner :
               {ownerNamedBy(Argument), pointeeOf(Argument.ValueType)})
            ByOwner[Owner].Starting.insert(F);
      }
    }
  }
  // MemberIndex also finds joins and closes that are made through wrappers.
  const auto AddEnds = [&](uint64_t Owner, MemberName Member) {
    for (const MemberUse &Use :
         Index.members().usesOf(Member, AccessKind::End | AccessKind::Wait))
      if (Use.Class == Member.Class && Use.By->Kind == Function::Ordinary &&
          Use.By->Signature)
        ByOwner[Owner].Ending.insert(Use.By);
  };
  for (const Class *C : Index.Facts.classes())
    if (C->IsPlain)
      for (const Field &Member : C->Fields)
        AddEnds(symbolOf(*C).Id, {C->Self->Name, Member.Name});
  for (const Function *F : Index.Facts.functions())
    if (F->Kind == Function::Initializer)
      AddEnds(F->Self.Id, {{}, F->Name});
  ByOwner.erase(0);
  return ByOwner;
}

} // namespace lifecycle

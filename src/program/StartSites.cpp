#include "program/StartSites.h"
#include "catalog/CallFilter.h"

namespace lifecycle {

static const ResourceType *resourceStartedBy(const Node &Call,
                                             const ProgramIndex &Index) {
  const llvm::ArrayRef<Node> Arguments =
      llvm::ArrayRef<Node>(Call.Children).drop_front(Call.Kind == Node::Call);
  const auto ArgumentAt = [&](size_t I) {
    KnownArgument Known{Arguments[I].ValueType, std::nullopt};
    if (Arguments[I].Kind == Node::Constant)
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
  // A visible body overrules its name, and holds the starts itself.
  if (!Rules.empty() && !Rules.front()->Words.empty() &&
      !Index.isUnseen(*Call.Target))
    return nullptr;
  // make_unique and emplace_back pass their arguments to a constructor, unless
  // they are given the object itself.
  for (const CallRule *Rule : Rules) {
    const Type *Made = Rule->Means == Operation::Create
                           ? Call.Target->FirstTemplateArgument
                       : Rule->Means == Operation::Emplace
                           ? Index.Libraries.content(Call.Target->Receiver)
                           : nullptr;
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
    forEachNode(F->Body, [&](const Node &N) {
      const bool Calls = N.Kind == Node::Call || N.Kind == Node::Construct ||
                         N.Kind == Node::Base;
      if (const ResourceType *Started =
              Calls && N.Target ? resourceStartedBy(N, Index) : nullptr)
        Sites.push_back({F, {F->At.File, N.Offset}, N.Target, Started});
    });
  return Sites;
}

} // namespace lifecycle

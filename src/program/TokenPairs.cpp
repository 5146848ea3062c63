#include "program/TokenPairs.h"
#include "catalog/MethodNames.h"
#include "program/NodeQueries.h"

namespace lifecycle {

using FieldKey = std::pair<uint64_t, StringRef>;

static const Node &withoutCopy(const Node &N) {
  return N.Kind == Node::Copy ? withoutCopy(N.Children.front()) : N;
}

static bool callsProject(const Node &N) {
  return N.Kind == Node::Call && N.Target->Target && !N.Target->InLibrary &&
         N.Children.front().Kind != Node::This;
}

static bool handsOverFunction(const Node &Call) {
  const auto IsFunction = [](const Node &N) {
    return N.Kind == Node::Reference || N.Kind == Node::Closure;
  };
  return llvm::any_of(
      llvm::drop_begin(Call.Children),
      [&](const Node &Argument) { return anyNode(Argument, IsFunction); });
}

static bool areOfOneInterface(const Callee &First, const Callee &Second) {
  if (First.IsMethod || Second.IsMethod)
    return First.Receiver && Second.Receiver &&
           First.Receiver->Name == Second.Receiver->Name;
  return First.Target.DeclaredIn == Second.Target.DeclaredIn;
}

/// Whether \p Called takes something out of a container or, since its body may
/// be out of sight, is named as if it did.
static bool removes(const Program &Facts, const MethodWords &Words,
                    const Callee &Called) {
  const auto IsRemoval = [&](const Node &N) {
    return N.Kind == Node::Call && N.Target->InLibrary && N.Target->IsMethod &&
           containsWord(N.Target->Name, Words.Removes);
  };
  const Function *F = Facts.function(Called.Target, Called.Target.DeclaredIn);
  return containsWord(Called.Name, Words.Removes) ||
         (F && anyNode(F->Body, IsRemoval));
}

TokenPairs::TokenPairs(const Program &Facts, const Catalog &Libraries) {
  const MethodWords &Words = Libraries.words();
  llvm::DenseMap<FieldKey, llvm::SmallVector<const Callee *, 1>> Givers;
  std::vector<std::pair<FieldKey, const Callee *>> Takers;
  const auto Visit = [&](const Node &N) {
    if (N.Kind == Node::Assign) {
      const Node &Token = N.Children.front();
      const Node &Call = withoutCopy(N.Children.back());
      if (Token.Kind == Node::Field && Token.ValueType &&
          (Token.ValueType->Shape == Type::Scalar ||
           Token.ValueType->Shape == Type::Pointer) &&
          callsProject(Call) && handsOverFunction(Call))
        Givers[{Token.Number, Token.Name}].push_back(Call.Target);
    } else if (callsProject(N) && N.Children.size() == 2) {
      const Node &Token = withoutCopy(N.Children.back());
      if (Token.Kind == Node::Field && removes(Facts, Words, *N.Target))
        Takers.push_back({{Token.Number, Token.Name}, N.Target});
    }
  };
  for (const Function *F : Facts.functions())
    llvm::for_each(Facts.operationsIn(*F), Visit);

  for (const auto &[Token, Taker] : Takers) {
    for (const Callee *Giver : Givers.lookup(Token)) {
      if (!areOfOneInterface(*Giver, *Taker))
        continue;
      Members[Giver->Target.Id] = true;
      Members[Taker->Target.Id] = false;
    }
  }
}

ResourceType makeCallbackType(StringRef Noun) {
  ResourceType Made;
  Made.Name = Noun;
  Made.Kind = ResourceKind::Consumer;
  Made.Runs = RunsOn::Unknown;
  Made.Recurs = true;
  return Made;
}

const CallRule *TokenPairs::ruleFor(const Callee &Called) const {
  static const ResourceType Registration = makeCallbackType("callback");
  const auto RuleThat = [](Effect Does, Operand::Form Handle) {
    CallRule Made;
    // As with a naming convention, what a visible body does takes precedence.
    Made.Words = {"token"};
    Made.EvenIfVisible = true;
    Made.Does = Does;
    Made.Handle.Kind = Handle;
    Made.Resource = &Registration;
    if (Does == Effect::Start) {
      Made.Source.Kind = Operand::Receiver;
      Made.Callback.Kind = Operand::Any;
    }
    return Made;
  };
  static const CallRule Give = RuleThat(Effect::Start, Operand::Result);
  static const CallRule Take = RuleThat(Effect::Stop, Operand::Id);

  const auto Found = Members.find(Called.Target.Id);
  return Found == Members.end() ? nullptr : Found->second ? &Give : &Take;
}

} // namespace lifecycle

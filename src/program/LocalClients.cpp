#include "program/LocalClients.h"
#include "program/NodeQueries.h"
#include "program/Sites.h"

namespace lifecycle {

/// Deeper calls are taken to keep what they are given, and to open nothing.
constexpr unsigned DeepestCall = 4;

static bool assignsCall(const Node &N) {
  return (N.Kind == Node::Let || N.Kind == Node::Rebind) &&
         N.Children.front().Kind == Node::Call;
}

StringRef variableOpenedAt(const Function &F, Location Start,
                           const CallRule *Opens) {
  const bool IsOut = Opens && Opens->Handle.Kind == Operand::Out;
  StringRef Name;
  forEachNode(F.Body, [&](const Node &N) {
    if (!IsOut && assignsCall(N) && N.Children.front().Offset == Start.Offset)
      Name = F.Locals[N.Number].Name;
    // The receiver comes before the arguments.
    if (IsOut && N.Kind == Node::Call && N.Offset == Start.Offset &&
        Opens->Handle.Index + 1 < N.Children.size())
      if (const Node &Out = N.Children[Opens->Handle.Index + 1];
          Out.Kind == Node::Local && Out.Number >= F.Captures + F.Parameters)
        Name = F.Locals[Out.Number].Name;
  });
  return Name;
}

/// The body that \p Call in \p F is sure to run, or null.
static const Function *bodyOf(const ProgramIndex &Index, const Function &F,
                              const Node &Call) {
  return Call.Target->IsVirtual || Call.Target->InLibrary
             ? nullptr
             : Index.Facts.function(Call.Target->Target, F.At.File);
}

namespace {
/// What a function may do with a handle, besides testing and lending it.
enum class Allowed : uint8_t {
  Nothing,
  /// It may prepare the handle with any library call, such as bind() or
  /// listen(), and return it.
  SetUp,
};
} // namespace

static bool keepsToItself(const ProgramIndex &Index, const Function &F,
                          StringRef Variable, Allowed Also, unsigned Depth) {
  const bool SetsUp = Also == Allowed::SetUp;
  const auto MayKeep = [&](const CallRule *Rule) {
    return hasAny(Rule->Does, Effect::HandOver | Effect::Attach | Effect::Keep |
                                  Effect::Belong | Effect::Post) ||
           Rule->Means >= Operation::Assign ||
           (hasAny(Rule->Does, Effect::Start) && (!SetsUp || Rule->Callback));
  };
  const auto OnlyUses = [&](const Node &N, size_t Position) {
    if (N.Kind != Node::Call)
      return N.Kind == Node::Compare || N.Kind == Node::Not ||
             N.Kind == Node::Compute ||
             (N.Kind == Node::Return && SetsUp && Depth == 0);
    const RuleList &Rules = Index.rulesFor(*N.Target);
    if (N.Target->InLibrary)
      return (SetsUp || !Rules.empty()) && llvm::none_of(Rules, MayKeep);
    const Function *Called = bodyOf(Index, F, N);
    // The receiver comes before the arguments.
    return Called && Depth < DeepestCall && Position >= 1 &&
           Position <= Called->Parameters &&
           keepsToItself(Index, *Called, Called->Locals[Position - 1].Name,
                         Also, Depth + 1);
  };
  return !anyNode(F.Body, [&](const Node &N) {
    for (size_t I = 0; I < N.Children.size(); ++I)
      if (const Node &Operand = N.Children[I];
          Operand.Kind == Node::Local &&
          F.Locals[Operand.Number].Name == Variable && !OnlyUses(N, I))
        return true;
    return false;
  });
}

bool keepsToItself(const ProgramIndex &Index, const Function &F,
                   StringRef Variable) {
  return keepsToItself(Index, F, Variable, Allowed::Nothing, /*Depth=*/0);
}

static bool isRawClient(const ResourceType *Opened) {
  return Opened && Opened->Kind == ResourceKind::Client &&
         Opened->Destructor == Effect::None;
}

static const CallRule *findReturnedClient(const ProgramIndex &Index,
                                          const Function &F, unsigned Depth);

/// The catalog entry by which the result of \p Call in \p F is a new client.
static const CallRule *findClientFrom(const ProgramIndex &Index,
                                      const Function &F, const Node &Call,
                                      unsigned Depth) {
  if (const Function *Called = bodyOf(Index, F, Call))
    return Depth < DeepestCall ? findReturnedClient(Index, *Called, Depth + 1)
                               : nullptr;
  // The other operands of an entry would not fit the arguments of a wrapper.
  for (const CallRule *Rule : Index.rulesFor(*Call.Target))
    if (Call.Target->InLibrary && Rule->Does == Effect::Start &&
        isRawClient(Rule->Resource) && Rule->Handle.Kind == Operand::Result &&
        !Rule->Source && !Rule->Callback)
      return Rule;
  return nullptr;
}

static const CallRule *findReturnedClient(const ProgramIndex &Index,
                                          const Function &F, unsigned Depth) {
  if (!F.Signature || !F.Signature->Result || !Index.mayStart(F))
    return nullptr;
  const CallRule *Opens = nullptr;
  const auto MeansFailure = [&](const Node &Value) {
    return Value.Kind == Node::Constant &&
           (F.Signature->Result->Shape == Type::Pointer ? Value.Number == 0
                                                        : Value.Number < 0);
  };
  const auto IsNewClient = [&](const Node &Value) {
    return Value.Kind == Node::Call &&
           (Opens = findClientFrom(Index, F, Value, Depth)) != nullptr;
  };
  const auto HoldsNewClient = [&](const Node &Value) {
    const auto GetsOtherValue = [&](const Node &N) {
      return (N.Kind == Node::Let || N.Kind == Node::Rebind) &&
             N.Number == Value.Number &&
             N.Children.front().Kind != Node::Construct &&
             N.Children.front().Kind != Node::Unknown &&
             !MeansFailure(N.Children.front()) &&
             !IsNewClient(N.Children.front());
    };
    return Value.Kind == Node::Local && Value.Number >= F.Parameters &&
           !llvm::any_of(Index.Facts.operationsIn(F), GetsOtherValue) &&
           keepsToItself(Index, F, F.Locals[Value.Number].Name, Allowed::SetUp,
                         /*Depth=*/0);
  };
  const bool ReturnsOther = anyNode(F.Body, [&](const Node &N) {
    return N.Kind == Node::Return && !N.Children.empty() &&
           !MeansFailure(N.Children.front()) &&
           !IsNewClient(N.Children.front()) &&
           !HoldsNewClient(N.Children.front());
  });
  return ReturnsOther ? nullptr : Opens;
}

const CallRule *findReturnedClient(const ProgramIndex &Index,
                                   const Function &F) {
  return findReturnedClient(Index, F, /*Depth=*/0);
}

bool opensClient(const ProgramIndex &Index, const Function &F,
                 const Node &Call) {
  if (Call.Kind != Node::Call)
    return false;
  if (const Function *Called = bodyOf(Index, F, Call))
    return findReturnedClient(Index, *Called) != nullptr;
  return Call.Target->InLibrary && isRawClient(resourceStartedBy(Call, Index));
}

bool opensLocalClient(const ProgramIndex &Index, const Function &F) {
  return llvm::any_of(Index.Facts.operationsIn(F), [&](const Node &N) {
    if (assignsCall(N))
      return opensClient(Index, F, N.Children.front());
    const auto FillsLocal = [&](const CallRule *Rule) {
      return Rule->Handle.Kind == Operand::Out &&
             !variableOpenedAt(F, {F.At.File, N.Offset}, Rule).empty();
    };
    return opensClient(Index, F, N) &&
           llvm::any_of(Index.rulesFor(*N.Target), FillsLocal);
  });
}

} // namespace lifecycle

#include "program/IntrusiveLists.h"
#include "program/NodeQueries.h"

namespace lifecycle {

/// Deeper calls are taken to do nothing to the entry.
constexpr unsigned DeepestListCall = 3;

static const Type *typeOfMember(const Program &Facts, const Node &N) {
  const Field *Member =
      N.Kind == Node::Field ? Facts.fieldOf(N.Number, N.Name) : nullptr;
  return Member ? Member->Declared : nullptr;
}

/// Whether \p N is the address of the entry, or of a struct inside it.
static bool isInEntry(const Program &Facts, const Node &N, unsigned Parameter) {
  if (N.Kind == Node::Local)
    return N.Number == Parameter;
  const Type *Member = typeOfMember(Facts, N);
  return Member && Member->Shape == Type::Object &&
         isInEntry(Facts, N.Children.front(), Parameter);
}

static Linkage linkageOf(const Program &Facts, const Function &F,
                         unsigned Parameter, unsigned Depth) {
  const auto IsMemberOfEntry = [&](const Node &N) {
    return N.Kind == Node::Field &&
           isInEntry(Facts, N.Children.front(), Parameter);
  };
  const auto IsLink = [&](const Node &N) {
    const uint64_t Next =
        IsMemberOfEntry(N) ? pointeeOf(typeOfMember(Facts, N)) : 0;
    return Next != 0 && (Next == static_cast<uint64_t>(N.Number) ||
                         Next == pointeeOf(F.Locals[Parameter].Declared));
  };
  Linkage Found = Linkage::None;
  for (const Node &N : Facts.operationsIn(F)) {
    if (N.Kind == Node::Assign && !IsMemberOfEntry(N.Children.front())) {
      if (isInEntry(Facts, N.Children.back(), Parameter))
        Found = Linkage::Links;
      else if (IsLink(N.Children.back()))
        Found = std::max(Found, Linkage::Unlinks);
    }
    const Function *Called =
        N.Kind == Node::Call && N.Target->Target && Depth < DeepestListCall
            ? Facts.function(N.Target->Target, F.At.File)
            : nullptr;
    // The receiver comes before the arguments.
    for (unsigned I = 0;
         Called && I < Called->Parameters && I + 1 < N.Children.size(); ++I)
      if (isInEntry(Facts, N.Children[I + 1], Parameter))
        Found = std::max(Found, linkageOf(Facts, *Called, I, Depth + 1));
      else if (IsLink(N.Children[I + 1]))
        Found = std::max(Found, Linkage::Unlinks);
  }
  return Found;
}

Linkage linkageOf(const Program &Facts, const Function &F, unsigned Parameter) {
  return linkageOf(Facts, F, Parameter, /*Depth=*/0);
}

} // namespace lifecycle

#include "interpret/TailMerging.h"

namespace lifecycle {

static bool areEqual(const Term &A, const Term &B) {
  return A.Kind == B.Kind && A.Number == B.Number &&
         A.variable() == B.variable() && A.Call == B.Call &&
         A.Reads == B.Reads &&
         std::equal(A.Parts.begin(), A.Parts.end(), B.Parts.begin(),
                    B.Parts.end(), [](const Term *Left, const Term *Right) {
                      return areEqual(*Left, *Right);
                    });
}

/// Matches only the parts of a call: the reads and bindings of its arguments,
/// and the callee's summary. Library calls never match, so that each keeps its
/// own source location.
static bool areSamePartOfCall(const Item &A, const Item &B) {
  if (A.CleansUp || B.CleansUp)
    return false;
  if (A.Nested)
    return A.Nested == B.Nested && A.Nested->Kind == Region::Call;
  if (A.Flow)
    return B.Flow && A.Flow->Kind == Control::Bind &&
           B.Flow->Kind == Control::Bind &&
           areEqual(*A.Flow->Target, *B.Flow->Target) &&
           areEqual(*A.Flow->Computed, *B.Flow->Computed);
  return B.What &&
         hasAny(A.What->Does,
                EventKind::Read | EventKind::Use | EventKind::Delegate) &&
         A.What->Does == B.What->Does && A.What->Where == B.What->Where &&
         A.What->Call == B.What->Call;
}

std::vector<Item> takeCommonTail(Region &Then, Region &Else) {
  const auto Differs =
      std::mismatch(Then.Items.rbegin(), Then.Items.rend(), Else.Items.rbegin(),
                    Else.Items.rend(), areSamePartOfCall);
  std::vector<Item> Tail(Differs.first.base(), Then.Items.end());
  if (llvm::none_of(Tail, [](const Item &Next) { return Next.Nested; }))
    return {};
  for (Region *Side : {&Then, &Else}) {
    Side->Items.resize(Side->Items.size() - Tail.size());
    Side->IsSilent = isSilent(*Side);
  }
  return Tail;
}

} // namespace lifecycle

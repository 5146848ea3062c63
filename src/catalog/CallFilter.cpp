#include "catalog/CallFilter.h"
#include "llvm/ADT/STLExtras.h"

namespace lifecycle {

bool accepts(const CallFilter &Filter, size_t Arguments,
             llvm::function_ref<KnownArgument(size_t Index, StringRef Field)>
                 ArgumentAt) {
  const auto Count = static_cast<int>(Arguments);
  if ((Filter.Arguments >= 0 && Count != Filter.Arguments) ||
      Count < Filter.MinArguments ||
      !llvm::all_of(
          Filter.And,
          [&](const CallFilter &Further) {
            return accepts(Further, Arguments, ArgumentAt);
          }))
    return false;
  if (!Filter.Argument)
    return true;
  const size_t Index = Filter.Argument.Kind == Operand::Last
                           ? Arguments - 1
                           : Filter.Argument.Index;
  // An argument that is left out counts as zero.
  const KnownArgument Given = Index < Arguments
                                  ? ArgumentAt(Index, Filter.Field)
                                  : KnownArgument{nullptr, 0};
  if (!Filter.Types.empty()) {
    const Type *Of = Given.Static;
    Of = Of && Of->isIndirect() ? Of->argument(0) : Of;
    return Of && llvm::is_contained(Filter.Types, Of->Name);
  }
  if (!Given.Constant)
    return Filter.Differs >= 0 || Filter.Above >= 0;
  const int64_t Number = *Given.Constant;
  if (Filter.Below >= 0)
    return Number < Filter.Below;
  if (Filter.Above >= 0)
    return Number > Filter.Above || Given.MayBeAddress;
  if (Filter.HasBits >= 0)
    return (Number & Filter.HasBits) == Filter.HasBits;
  if (Filter.LacksBits >= 0)
    return (Number & Filter.LacksBits) == 0;
  return Filter.Differs >= 0 ? Number != Filter.Differs
                             : Number == Filter.Equals;
}

} // namespace lifecycle

#include "relations/Range.h"

namespace lifecycle {

std::optional<Range> Range::where(Comparison Operator, int64_t Number) const {
  Range Rest = *this;
  switch (Operator) {
  case Comparison::Equal:
    return Low <= Number && Number <= High && Gap != Number
               ? std::optional(of(Number))
               : std::nullopt;
  case Comparison::NotEqual:
    if (isConstant())
      return Low == Number ? std::nullopt : std::optional(Rest);
    if (Low < Number && Number < High)
      Rest.Gap = Number;
    Rest.Low += Low == Number;
    Rest.High -= High == Number;
    return Rest;
  case Comparison::Less:
    return Low < Number ? where(Comparison::LessOrEqual, Number - 1)
                        : std::nullopt;
  case Comparison::Greater:
    return High > Number ? where(Comparison::GreaterOrEqual, Number + 1)
                         : std::nullopt;
  case Comparison::LessOrEqual:
    Rest.High = std::min(High, Number);
    break;
  case Comparison::GreaterOrEqual:
    Rest.Low = std::max(Low, Number);
    break;
  }
  const bool IsEmpty =
      Rest.Low > Rest.High || (Rest.isConstant() && Gap == Rest.Low);
  return IsEmpty ? std::nullopt : std::optional(Rest);
}

Comparison negated(Comparison Operator) {
  using C = Comparison;
  static constexpr C Opposites[] = {C::NotEqual,       C::Equal,
                                    C::GreaterOrEqual, C::Greater,
                                    C::LessOrEqual,    C::Less};
  return Opposites[static_cast<size_t>(Operator)];
}

Comparison mirrored(Comparison Operator) {
  using C = Comparison;
  static constexpr C Mirrors[] = {C::Equal,   C::NotEqual,
                                  C::Greater, C::GreaterOrEqual,
                                  C::Less,    C::LessOrEqual};
  return Mirrors[static_cast<size_t>(Operator)];
}

} // namespace lifecycle

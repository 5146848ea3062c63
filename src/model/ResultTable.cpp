#include "model/ResultTable.h"

namespace lifecycle {

Verdict worseOf(const Verdict &First, const Verdict &Second) {
  const auto Weight = [](const Verdict &V) {
    const Proof *Met = std::get_if<Proof>(&V);
    if (isFault(V))
      return 3;
    return std::holds_alternative<Doubt>(V) ? 2 : Met && Met->RestsOn ? 1 : 0;
  };
  return Weight(Second) > Weight(First) ? Second : First;
}

bool isSomeoneElses(const Verdict &Outcome) {
  const auto *Why = std::get_if<Excuse>(&Outcome);
  return Why && (*Why == Excuse::Borrowed || *Why == Excuse::LeftToOwner ||
                 *Why == Excuse::NeverStarted);
}

Verdict unlessInDoubt(const std::optional<Doubt> &Unsure, const Fault &Found) {
  return Unsure ? Verdict(*Unsure) : Verdict(Found);
}

void ResultTable::add(Obligation Owes, const Resource &Of, Verdict Outcome) {
  if (Owes == Obligation::EndedOnEveryPath &&
      std::holds_alternative<Proof>(Outcome))
    NeverSkipped.insert(&Of);
  if (const Proof *Met = std::get_if<Proof>(&Outcome);
      Owes == Obligation::AbleToFinish && (!Met || Met->RestsOn))
    MayHang.insert(&Of);

  assert(Owes != Obligation::Hooked && "only a program is hooked");
  Entries.push_back({Owes, &Of, &Of.start(), std::move(Outcome)});
}

void ResultTable::add(Obligation Owes, const Step *Origin, Verdict Outcome) {
  assert((Origin == nullptr) == (Owes == Obligation::Hooked) &&
         "every obligation but a program's has an origin");
  Entries.push_back({Owes, nullptr, Origin, std::move(Outcome)});
}

void ResultTable::revise(llvm::function_ref<Verdict(const Entry &)> Revised) {
  for (Entry &Next : Entries)
    Next.Outcome = Revised(Next);
}

bool ResultTable::isProved(const Entry &Owed) const {
  const Proof *Met = std::get_if<Proof>(&Owed.Outcome);
  // A join shows that the work ends only if that join is sure to return.
  if (Met && Owed.Owes == Obligation::Ended && Met->By &&
      Met->By->does(Effect::Wait) && MayHang.contains(Owed.Of))
    return false;
  return (Owed.Owes == Obligation::Ended || Owed.Owes == Obligation::Joined) &&
         Met && !Met->RestsOn && NeverSkipped.contains(Owed.Of);
}

} // namespace lifecycle

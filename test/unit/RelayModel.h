#pragma once

#include "model/RootModel.h"
#include "unit/RelayFacts.h"
#include <stdexcept>

namespace lifecycle::test {

/// Lets a test ask about a point in one of Relay's shutdown methods.
class RelayModel : public RelayFacts {
protected:
  const RootModel &model() {
    return Built ? *Built : Built.emplace(index(), Analyzed);
  }

  const AccessPath &place(const Node &Member) {
    const AccessPath *Found =
        model().self()->Children.lookup(Selector::member(Member.Name));
    if (!Found)
      throw std::runtime_error("no code names " + Member.Name.str());
    return *Found;
  }

  /// The first step of a shutdown method that does this to \p Member.
  const Step &step(Activity Does, const Node &Member) {
    const Step *Found =
        model().steps().find(&place(Member), Does, [](const Step &S) {
          return S.Owner->isNamedShutdown();
        });
    if (!Found)
      throw std::runtime_error("no such step on " + Member.Name.str());
    return *Found;
  }

private:
  std::optional<RootModel> Built;
};

} // namespace lifecycle::test
